import { readdirSync } from "node:fs";
import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

/** Each layer of src/, and the layers that it may not import. Type-only imports may point anywhere. */
const ABOVE_ACTIONS = ["apps", "documents", "data", "setup"];
const FORBIDDEN = {
  rules: [...ABOVE_ACTIONS, "actions", "dice", "foundry", "variants"],
  foundry: [...ABOVE_ACTIONS, "actions", "dice", "rules", "variants"],
  dice: [...ABOVE_ACTIONS, "actions"],
  actions: ABOVE_ACTIONS,
  data: ["apps", "documents", "setup"],
  documents: ["apps", "setup"],
  variants: [...ABOVE_ACTIONS, "actions", "dice", "foundry"],
};

/** Inside these, a folder imports only those before it. */
const ACTIONS = [
  "records",
  "library",
  "world",
  "cards",
  "story",
  "forecast",
  "commit",
  "pipeline",
  "campaign",
  "maps",
  "jobs",
];
const SHARED = ["kit", "rows", "editing"];
const BELOW_WINDOWS = ["shared", "show", "play", "campaign", "forms", "sheet", "creature"];

const foldersIn = (path) => readdirSync(new URL(path, import.meta.url)).filter((name) => !name.includes("."));
const after = (order, name) => order.slice(order.indexOf(name) + 1);

const WINDOWS = foldersIn("src/apps").filter((name) => !BELOW_WINDOWS.includes(name));
const BEYOND_APPS = ["setup", "variants.(?!schemas)[\\w-]+"];

/** A file leaves a folder by climbing as many folders as it is deep in it. */
const banning = (folder, bans, ignores = []) =>
  [1, 2, 3, 4].map((depth) => {
    const banned = bans
      .filter(([, names]) => names.length)
      .map(([climb, names]) => `(\\.\\.\\u002F){${depth + climb}}(${names.join("|")})(\\u002F|$)`)
      .join("|");
    const selector = `:matches(ImportDeclaration[importKind="value"], ImportExpression)[source.value=/^(${banned})/]`;
    return {
      files: [`src/${folder}/${"*/".repeat(depth - 1)}*.ts`],
      ignores,
      rules: { "no-restricted-syntax": ["error", { selector, message: `${folder}/ may not import it.` }] },
    };
  });

const RULE_SET_UI = ["src/variants/*/ui.ts", "src/variants/*/ui/**"];

const layerRules = [
  ...Object.entries(FORBIDDEN).flatMap(([layer, others]) => banning(layer, [[0, others]], RULE_SET_UI)),
  // A folder that isn't listed may import none of the others, until it is given its place.
  ...foldersIn("src/actions").flatMap((name) =>
    banning(`actions/${name}`, [
      [0, after(ACTIONS, name)],
      [1, ABOVE_ACTIONS],
    ]),
  ),
  // A window knows what is below the windows and the rule sets' interface, and opens any other through apps/windows.ts.
  ...foldersIn("src/apps").flatMap((name) =>
    banning(`apps/${name}`, [
      [0, [...(WINDOWS.includes(name) ? [] : after(BELOW_WINDOWS, name)), ...WINDOWS]],
      [1, BEYOND_APPS],
    ]),
  ),
  ...foldersIn("src/apps/shared").flatMap((name) =>
    banning(`apps/shared/${name}`, [
      [0, after(SHARED, name)],
      [1, [...after(BELOW_WINDOWS, "shared"), ...WINDOWS]],
      [2, BEYOND_APPS],
    ]),
  ),
  ...banning("prepared", [[0, FORBIDDEN.rules]]).map((rule) => ({
    ...rule,
    files: rule.files.map((files) => [files, "**/fields.ts"]),
  })),
  ...banning("variants", [[0, ["setup", ...WINDOWS.map((name) => `apps.${name}`)]]]).map((rule) => ({
    ...rule,
    files: RULE_SET_UI.map((ui) => [ui, ...rule.files]),
  })),
];

const FOUNDRY =
  "game ui canvas foundry CONFIG CONST Hooks Handlebars Roll Actor Item Scene Combat ChatMessage ActiveEffect JournalEntry RollTable Macro Playlist fromUuid fromUuidSync getDocumentClass";
const readonly = (names) => Object.fromEntries(names.split(" ").map((name) => [name, "readonly"]));

export default defineConfig(
  { ignores: ["dist", "release", ".sandbox", "test-results"] },
  js.configs.recommended,
  { rules: { "no-unused-vars": ["error", { argsIgnorePattern: "^_" }] } },
  {
    files: ["*.js", "{art,bench,bin,tools,tests,sandbox/server,sandbox/shared}/**"],
    languageOptions: { globals: globals.node },
  },
  {
    files: ["sandbox/client/**", "tests/browser/**", "bench/**"],
    languageOptions: { globals: { ...globals.browser, ...readonly(FOUNDRY) } },
  },
  { files: ["tests/browser/**", "bench/**"], languageOptions: { globals: readonly("t") } },
  {
    files: ["tests/browser/**"],
    ignores: ["tests/browser/support/fixtures.js"],
    rules: {
      "no-restricted-properties": [
        "error",
        { property: "route", message: "A tab that reports no requests ignores it. Use a seat's intercept()." },
      ],
    },
  },
  {
    files: ["src/**/*.ts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      "@typescript-eslint/consistent-type-imports": [
        "error",
        { fixStyle: "inline-type-imports", disallowTypeAnnotations: false },
      ],
      "@typescript-eslint/no-import-type-side-effects": "error",
      // It mistakes a Roll passed as data for an unsafe copy.
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
    },
  },
  { files: ["{tools,sandbox}/**/*.d.ts"], extends: [typescript.configs.recommended] },
  { files: ["src/configuration.d.ts"], rules: { "@typescript-eslint/no-empty-object-type": "off" } },
  {
    files: ["src/{rules,variants}/**"],
    rules: {
      "no-restricted-globals": ["error", "Date"],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
  layerRules,
);
