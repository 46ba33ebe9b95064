import { expect, test } from "vitest";
import { readSystem } from "../../../sandbox/server/packs.js";
import { ACTOR_MODELS, ITEM_MODELS } from "../../../src/data/models.ts";
import { slugOf } from "../../../src/data/items/item-model.ts";
import { requireScaling } from "../../../src/rules/dice/scaling.ts";
import { kindOf } from "../../../src/rules/effects/registry.ts";
import { group } from "../../../src/rules/schema/fields.ts";
import { SCHEMAS } from "../../../src/variants/schemas.ts";
import { documentOf } from "../../../tools/packs/compile.js";
import { DIST, manifest, readText } from "../../../tools/paths.js";
import { library } from "../support/content.js";

const MODELS = { ...ACTOR_MODELS, ...ITEM_MODELS };
const documents = [...library.sources.values()].map((source) => [source.slug, documentOf(library, source)]);

function formulasIn(field, value) {
  if (field.kind === "effects") return value.flatMap((effect) => formulasIn(group(kindOf(effect).fields), effect));
  if (field.kind === "group")
    return Object.entries(field.fields).flatMap(([key, inner]) => formulasIn(inner, value[key]));
  if (field.kind === "list") return value.flatMap((entry) => formulasIn(field.of, entry));
  return field.kind === "formula" && value ? [value] : [];
}

test.each(documents.filter(([, { type }]) => type in MODELS))(
  "%s loads through its data model unchanged",
  (slug, document) => {
    expect(slugOf(document.name)).toBe(slug);
    expect(document.system.description).not.toBe("");
    for (const { type, system } of [document, ...(document.items ?? [])]) {
      const cleaned = MODELS[type].cleanData(system);
      expect(cleaned).toMatchObject(system);
      for (const formula of formulasIn(group(SCHEMAS[type]), cleaned))
        expect(() => requireScaling(formula, slug), formula).not.toThrow();
    }
  },
);

test("the compiled packs hold every entry, with a valid id and version stamp", async () => {
  const compiled = (await readSystem(DIST)).packs.flatMap((pack) => pack.documents);
  expect(compiled.map(({ _id }) => _id).sort()).toEqual(documents.map(([, { _id }]) => _id).sort());
  for (const record of compiled.flatMap((document) => [
    document,
    ...(document.items ?? []),
    ...(document.pages ?? []),
    ...(document.results ?? []),
  ])) {
    expect(record._id).toMatch(/^[a-zA-Z0-9]{16}$/);
    expect(record._stats.coreVersion).toBe(manifest.compatibility.minimum);
  }
});

test("every table that an entry names exists", () => {
  const named = documents.flatMap(([, { system }]) => [system?.loot?.table, ...Object.values(system?.tables ?? {})]);
  const defaults = [
    ...Object.values(ACTOR_MODELS.town.cleanData({}).tables),
    ACTOR_MODELS.party.cleanData({}).encounters,
  ];
  for (const slug of [...named, ...defaults].filter(Boolean)) expect(library.source(slug).kind).toBe("RollTable");
});

test("every icon is credited", () => {
  const credited = new Set(readText("assets/ICONS.md").split(/[\s,]+/));
  const used = [...library.pictures.icons.values()].map((look) => look.split(" ")[0]);
  expect(used.filter((name) => !credited.has(name))).toEqual([]);
});

test("the manifest declares every type and its HTML fields", () => {
  for (const [kind, models] of Object.entries({ Actor: ACTOR_MODELS, Item: ITEM_MODELS })) {
    const htmlFields = ({ schema }) =>
      Object.keys(schema.fields).filter((key) => schema.fields[key].constructor.name === "HTMLField");
    expect(manifest.documentTypes[kind]).toEqual(
      Object.fromEntries(Object.entries(models).map(([type, model]) => [type, { htmlFields: htmlFields(model) }])),
    );
  }
});
