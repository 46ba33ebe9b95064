import { expect, test } from "vitest";
import { REACH } from "../../../src/rules/effects/kind.ts";
import { KINDS } from "../../../src/rules/effects/registry.ts";
import { VARIANTS } from "../../../src/variants/index.ts";
import { SCHEMAS } from "../../../src/variants/schemas.ts";
import { filesIn, inProject, readText } from "../../../tools/paths.js";

const { Field, Hint, Section, SectionHint, Effect, Setting, Tab } = JSON.parse(readText("lang/en.json")).JRPG;

/** Every field that a form or a refusal can name. `listed` ones are the columns of a list. */
function* fieldsOf(schema, section, listed = false) {
  for (const [key, field] of Object.entries(schema)) {
    const own = field.section ?? section;
    if (field.kind === "group") yield* fieldsOf(field.fields, own, listed);
    else if (own || field.counted) yield { ...field, name: field.label ?? key, section: own, listed };
    if (own && field.of?.kind === "group") yield* fieldsOf(field.of.fields, own, true);
  }
}

const stored = Object.values(SCHEMAS).flatMap((schema) => [...fieldsOf(schema)]);
const ofEffects = [REACH, ...[...KINDS.values()].map(({ fields }) => fields)].flatMap((schema) => [
  ...fieldsOf(schema, "effects"),
]);
const namesOf = (fields) => [...new Set(fields.map(({ name }) => name))];

test("every field that is shown has a label, and every section a title", () => {
  expect(namesOf([...stored, ...ofEffects].filter(({ name }) => !Field[name]))).toEqual([]);
  expect(
    stored.filter(({ section }) => section && section !== "ruleSet" && !Section[section]).map(({ section }) => section),
  ).toEqual([]);
});

test("every field that comes first on an Edit tab has a line of help, or is in a group that has one", () => {
  const first = stored.filter(({ section, listed }) => section && !listed && !["advanced", "state"].includes(section));
  expect(namesOf(first.filter(({ name, section }) => !Hint[name] && !SectionHint[section]))).toEqual([]);
});

test.each([...KINDS.keys()])("the kind of effect %s has a name and a line of help", (type) => {
  expect(Effect[type]).toMatchObject({ name: expect.any(String), hint: expect.any(String) });
});

test.each(VARIANTS)("the rule set $name has its labels", ({ name, partyTab }) => {
  expect(Setting[name]).toEqual({ name: expect.any(String), hint: expect.any(String) });
  if (partyTab) expect(Tab).toHaveProperty(partyTab);
});

test("no label or help is left over from a field that has gone", () => {
  const code = filesIn(inProject("src"))
    .flatMap((file) => (file.endsWith(".ts") ? readText("src", file) : []))
    .join();
  const names = [...namesOf([...stored, ...ofEffects]), "description", "notes"];
  const unused = (group, keys) =>
    Object.keys(keys).filter((key) => !names.includes(key) && !code.includes(`"${group}.${key}"`));
  expect([...unused("Field", Field), ...unused("Hint", Hint).map((key) => `Hint.${key}`)]).toEqual([]);
});
