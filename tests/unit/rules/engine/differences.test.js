import { expect, test } from "vitest";
import { fieldDifferences } from "../../../../src/rules/engine/differences.ts";
import { fieldAt, stateOf } from "../../../../src/rules/schema/values.ts";
import { SCHEMAS } from "../../../../src/variants/schemas.ts";

const pathsOf = (schema, prefix) =>
  Object.entries(schema).flatMap(([key, field]) =>
    field.kind === "group"
      ? pathsOf(field.fields, `${prefix}.${key}`)
      : field.kind === "html"
        ? []
        : `${prefix}.${key}`,
  );

test.each(Object.entries(SCHEMAS))("a rule's change to any stored field of a %s is a difference", (_type, schema) => {
  for (const path of pathsOf(schema, "system")) {
    const [after, keys, { counted }] = [stateOf(schema), path.split(".").slice(1), fieldAt(schema, path)];
    const key = keys.pop();
    const holder = keys.reduce((group, name) => group[name], after);
    holder[key] = counted ? holder[key] + 2 : "changed";
    expect(fieldDifferences(schema, "doc", stateOf(schema), after)).toMatchObject([
      counted ? { path, by: 2 } : { path, to: "changed" },
    ]);
  }
});

test("a snapshot that lacks a rule set's data has its defaults", () => {
  const after = { variants: { teamwork: { points: 3 } } };
  expect(fieldDifferences(SCHEMAS.party, "doc", {}, after)).toMatchObject([
    { path: "system.variants.teamwork.points", by: -2 },
  ]);
});
