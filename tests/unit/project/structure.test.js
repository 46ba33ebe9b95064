import { readdirSync } from "node:fs";
import { ESLint } from "eslint";
import typescript from "typescript-eslint";
import { expect, test } from "vitest";
import { inProject, readText } from "../../../tools/paths.js";

const sources = readdirSync(inProject("src"), { recursive: true })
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

const eslint = new ESLint({ cwd: inProject("."), overrideConfig: [typescript.configs.disableTypeChecked] });

test.each([
  ["apps/party/context.ts", "../town/context", true],
  ["apps/shared/kit/act.ts", "../../battle/open", true],
  ["apps/battle/stage.ts", "../../variants/formations/ui", true],
  ["variants/stunts/ui.ts", "../../apps/battle/entries", true],
  ["variants/stunts/rules.ts", "../../foundry/i18n", true],
  ["rules/combat/attack.ts", "../../variants/stunts/rules", true],
  ["apps/party/context.ts", "../shared/kit/act", false],
  ["variants/stunts/ui.ts", "../../apps/shared/kit/act", false],
])("in %s, importing %s is banned: %s", async (file, target, banned) => {
  const [{ messages }] = await eslint.lintText(`import "${target}";`, { filePath: inProject("src", file) });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(banned ? ["no-restricted-syntax"] : []);
});
