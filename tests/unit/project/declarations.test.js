import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import ts from "typescript";
import { expect, onTestFinished, test } from "vitest";
import { buildDeclarations } from "../../../tools/declarations.js";

const MODULE = `
import type { ActionRequest, SystemApi, SystemHooks } from "./jrpg-basic";
declare global {
  namespace Actor { interface Implementation { name: string } }
  namespace Item { interface Implementation { name: string } }
  namespace Scene { interface Implementation { name: string } }
  namespace TokenDocument { interface Implementation { name: string } }
  interface JournalEntry { name: string }
  interface JournalEntryPage { name: string }
}
declare const api: SystemApi;

export const veto: SystemHooks["jrpg-basic.preAction"] = (_, request) => request.action !== "use" || request.targets.length < 2;
export const cost: number = (await api.forge({ qualities: { blade: 1 } })).cost;
export const gold = (await api.sleep())?.system.rows.map((row) => (row.event === "goldGained" ? row.amount : 0));
export const stage: ActionRequest = { action: "moveQuest", actor: "a", to: "b", stage: "done" };

export const typo: ActionRequest = { action: "atack", actor: "a" };
export const missing: ActionRequest = { action: "damage", actor: "a" };
await api.setPlace("moon");
`;

test("the shipped types stand alone, accept a module's right calls and catch its wrong ones", async () => {
  const folder = mkdtempSync(join(tmpdir(), "jrpg-types-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await buildDeclarations(folder);
  writeFileSync(join(folder, "module.ts"), MODULE);
  const program = ts.createProgram([join(folder, "module.ts")], {
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    types: [],
    strict: true,
    skipDefaultLibCheck: true,
  });
  const faulty = ts
    .getPreEmitDiagnostics(program)
    .map(({ file, start }) => file.text.split("\n")[file.getLineAndCharacterOfPosition(start).line]);
  expect(faulty).toEqual(MODULE.trim().split("\n").slice(-3));
});
