import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { inProject, readText } from "../../../tools/paths.js";

const flatten = (value, path) =>
  typeof value === "string"
    ? [[path, value]]
    : Object.entries(value).flatMap(([key, inner]) => flatten(inner, path ? `${path}.${key}` : key));

const english = new Map(flatten(JSON.parse(readText("lang/en.json")).JRPG, ""));

const groups = new Set([...english.keys()].map((key) => key.replace(/\.\w+$/, "")));

const code = ["src", "templates"]
  .flatMap((folder) =>
    readdirSync(inProject(folder), { recursive: true })
      .filter((file) => /\.(ts|hbs)$/.test(file))
      .map((file) => readText(folder, file)),
  )
  .join("\n");

const named = new Set([...code.matchAll(/"(?:JRPG\.)?([A-Z][a-z]\w*\.[\w.]+)"/g)].map(([, key]) => key));

test("every key that the code names is in the language file", () => {
  expect([...named].filter((key) => !english.has(key) && !groups.has(key))).toEqual([]);
});
