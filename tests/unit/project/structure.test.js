import { ESLint } from "eslint";
import typescript from "typescript-eslint";
import { expect, test } from "vitest";
import { filesIn, inProject, readText } from "../../../tools/paths.js";

const sources = filesIn(inProject("src"))
  .filter((file) => file.endsWith(".ts"))
  .map((file) => readText("src", file));

test("at most ten casts go through never or unknown", () => {
  const casts = sources.flatMap((source) => source.match(/\bas (never|unknown)\b(?!\[)/g) ?? []);
  expect(casts.length).toBeLessThanOrEqual(10);
});

test("an exported name has one meaning, unless every window or rule set exports it", () => {
  const names = sources.flatMap((source) =>
    [...source.matchAll(/^export (?:async |abstract )?(?:const|function|class|type|interface) (\w+)/gm)].map(
      ([, name]) => name,
    ),
  );
  const repeated = new Set(names.filter((name, at) => names.indexOf(name) !== at));
  expect([...repeated].sort()).toEqual(["actions", "changes", "commands", "extension", "ruleSet"]);
});

test("what all windows share is at most a quarter of them", () => {
  const linesIn = (folder) =>
    filesIn(inProject(folder))
      .filter((file) => file.endsWith(".ts"))
      .reduce((total, file) => total + readText(folder, file).split("\n").length, 0);
  expect(linesIn("src/apps/shared") / linesIn("src/apps")).toBeLessThan(0.25);
});

const eslint = new ESLint({ cwd: inProject("."), overrideConfig: [typescript.configs.disableTypeChecked] });

test.each([
  ["apps/party/context.ts", "../town/context", true],
  ["apps/shared/kit/act.ts", "../../battle/open", true],
  ["apps/battle/stage.ts", "../../variants/formations/ui", true],
  ["variants/stunts/ui.ts", "../../apps/battle/entries", true],
  ["variants/stunts/rules.ts", "../../foundry/i18n", true],
  ["rules/combat/attack.ts", "../../variants/stunts/rules", true],
  ["actions/world/snapshots.ts", "../pipeline/perform", true],
  ["actions/commit/planning.ts", "../jobs/clock", true],
  ["actions/commit/planning.ts", "../../apps/windows", true],
  ["apps/play/use-item.ts", "../sheet/drops", true],
  ["apps/shared/kit/act.ts", "../rows/tiles", true],
  ["apps/shared/rows/tiles.ts", "../../play/shopper", true],
  ["prepared/chest/fields.ts", "../../foundry/i18n", true],
  ["actions/jobs/clock.ts", "../commit/planning", false],
  ["apps/sheet/drops.ts", "../play/use-item", false],
  ["apps/party/context.ts", "../shared/kit/act", false],
  ["variants/stunts/ui.ts", "../../apps/shared/kit/act", false],
])("in %s, importing %s is banned: %s", async (file, target, banned) => {
  const [{ messages }] = await eslint.lintText(`import "${target}";`, { filePath: inProject("src", file) });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(banned ? ["no-restricted-syntax"] : []);
});
