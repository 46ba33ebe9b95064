import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { FURNITURE, LOOK_NAMES } from "../../../art/maps/index.js";
import { filesIn, inProject, manifest, readText } from "../../../tools/paths.js";

const flatten = (value, path) =>
  typeof value === "string"
    ? [[path, value]]
    : Object.entries(value).flatMap(([key, inner]) => flatten(inner, path ? `${path}.${key}` : key));

const english = new Map(flatten(JSON.parse(readText("lang/en.json")).JRPG, ""));
const groupOf = (key) => key.replace(/\.[\w-]+$/, "");
const groups = new Set([...english.keys()].map(groupOf));

const code = ["src", "templates"]
  .flatMap((folder) =>
    filesIn(inProject(folder))
      .filter((file) => /\.(ts|hbs)$/.test(file))
      .map((file) => readText(folder, file)),
  )
  .join("\n");

const found = (pattern) => [...code.matchAll(pattern)].map(([, key]) => key);

test("every key that the code names is in the language file", () => {
  const named = found(/"(?:JRPG\.)?([A-Z][a-z]\w*\.[\w.]+)"/g);
  const isPrefix = (key) => [...groups].some((group) => group.startsWith(`${key}.FIELDS.`));
  expect(named.filter((key) => !english.has(key) && !groups.has(key) && !isPrefix(key))).toEqual([]);
});

test("every key is named in the code, or is built from a prefix and words that are", () => {
  const named = new Set(found(/"(?:JRPG\.)?([A-Z][\w.]*)"/g));
  const backdrops = readdirSync(inProject("art/backdrops")).map((file) => file.replace(".js", ""));
  const words = new Set([
    ...code.match(/\w+/g),
    ...found(/"([a-z-]+)"/g),
    ...backdrops,
    ...Object.keys(FURNITURE),
    ...LOOK_NAMES,
  ]);
  const built = found(/`([A-Z]\w*\.[^`]*\$\{[^`]*)`/g).map(
    (template) =>
      new RegExp(
        `^${template
          .split(/\$\{[^}]*\}/)
          .map((piece) => piece.replaceAll(".", "\\."))
          .join("([\\w-]+)")}$`,
      ),
  );
  // A key that ends in "One" is the singular of the key before it.
  const isUsed = (key) =>
    named.has(key) ||
    // Foundry itself labels a region behaviour's fields.
    (named.has(key.split(".FIELDS.")[0]) && words.has(key.split(".").at(-2))) ||
    (key.endsWith("One") && isUsed(key.slice(0, -3))) ||
    (named.has(groupOf(key)) && words.has(key.split(".").at(-1))) ||
    built.some((pattern) =>
      pattern
        .exec(key)
        ?.slice(1)
        .every((word) => words.has(word)),
    );
  expect([...english.keys()].filter((key) => !isUsed(key))).toEqual([]);
  expect(isUsed("Action.Juggle")).toBe(false);
});

const shapeOf = (path) =>
  Object.fromEntries(
    flatten(JSON.parse(readText(path)), "").map(([key, words]) => [key, [...new Set(words.match(/\{\w+\}/g))].sort()]),
  );

test.each(manifest.languages.slice(1))("$name has English's keys and placeholders", ({ path }) => {
  expect(shapeOf(path)).toEqual(shapeOf("lang/en.json"));
});
