import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

/** Each layer of src/, and the layers that it may not import. Type-only imports may point anywhere. */
const ABOVE_ACTIONS = ["apps", "documents", "data", "setup"];
const FORBIDDEN = {
  rules: [...ABOVE_ACTIONS, "actions", "dice", "foundry"],
  foundry: [...ABOVE_ACTIONS, "actions", "dice", "rules"],
  dice: [...ABOVE_ACTIONS, "actions"],
  actions: ABOVE_ACTIONS,
  data: ["apps", "documents", "setup"],
  documents: ["apps", "setup"],
  apps: ["setup"],
};

// An import leaves its layer by climbing as many folders as the file is deep.
const layerRules = Object.entries(FORBIDDEN).flatMap(([layer, others]) =>
  [1, 2, 3, 4].map((depth) => {
    const patterns = [
      {
        regex: `^(\\.\\./){${depth}}(${others.join("|")})/`,
        allowTypeImports: true,
        message: `${layer}/ may not import it.`,
      },
    ];
    if (layer === "rules")
      patterns.push({ regex: "(^|/)variants(/|$)", message: "Core rules never import a variant." });
    return {
      files: [`src/${layer}/${"*/".repeat(depth - 1)}*.ts`],
      rules: { "@typescript-eslint/no-restricted-imports": ["error", { patterns }] },
    };
  }),
);

const FOUNDRY =
  "game ui canvas foundry CONFIG CONST Hooks Handlebars Roll Actor Item Scene Combat ChatMessage ActiveEffect JournalEntry RollTable Macro fromUuid fromUuidSync getDocumentClass";
const readonly = (names) => Object.fromEntries(names.split(" ").map((name) => [name, "readonly"]));

export default defineConfig(
  { ignores: ["dist", "release", ".sandbox", "test-results"] },
  js.configs.recommended,
  { rules: { "no-unused-vars": ["error", { argsIgnorePattern: "^_" }] } },
  {
    files: ["*.js", "{bench,bin,tools,tests,sandbox/server,sandbox/shared}/**"],
    languageOptions: { globals: globals.node },
  },
  {
    files: ["sandbox/client/**", "tests/browser/**", "bench/**"],
    languageOptions: { globals: { ...globals.browser, ...readonly(FOUNDRY) } },
  },
  { files: ["tests/browser/**", "bench/**"], languageOptions: { globals: readonly("t") } },
  {
    files: ["src/**/*.ts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      // It mistakes a Roll passed as data for an unsafe copy.
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
    },
  },
  { files: ["{tools,sandbox}/**/*.d.ts"], extends: [typescript.configs.recommended] },
  { files: ["src/configuration.d.ts"], rules: { "@typescript-eslint/no-empty-object-type": "off" } },
  {
    files: ["src/rules/**"],
    rules: {
      "no-restricted-globals": ["error", "Date"],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
  layerRules,
);
