import { expect, test } from "vitest";
import { browsable, LISTED_KINDS, sift, withoutSecrets } from "../../../../src/rules/items/browsing.ts";
import { documentOf } from "../../../../tools/packs/compile.js";
import { uuidOf } from "../../../../tools/packs/sources.js";
import { hero } from "../../support/arena.js";
import { item, library } from "../../support/content.js";

// As a compendium's index has them, with no defaults filled in.
const ENTRIES = [...library.sources.values()]
  .filter(({ entry }) => LISTED_KINDS.includes(entry.type))
  .map((source) => {
    const { name, type, system } = documentOf(library, source);
    return browsable({ uuid: uuidOf(source), name, type, identifier: source.slug }, system);
  });

const found = (sought, entries = ENTRIES) =>
  sift(entries, { words: "", kind: "", school: "", element: "", rarity: "", ...sought }).map(
    ({ identifier }) => identifier,
  );

test.each([
  [{ kind: "crystal", school: "black", element: "fire", level: 1 }, "blaze", ["inferno", "frost", "cure"]],
  [{ kind: "crystal", school: "white", price: 100 }, "cure", ["revive", "blaze"]],
  [{ kind: "weapon", rarity: "common" }, "knife", ["steel-sword", "torch"]],
  [{ element: "fire" }, "ember-wand", ["wand", "knife"]],
  [{ kind: "monster", element: "fire", level: 2 }, "thorn-piper", ["xorn", "troll"]],
  [{ price: 1 }, "torch", ["wand", "warrior"]],
  [{ user: hero("white-mage") }, "kind-word", ["blaze", "evil-eye", "paladin", "white-mage", "slime"]],
  [{ user: hero("paladin") }, "cure", ["blaze", "cutpurse"]],
  [{ user: hero("warrior") }, "paladin", ["wand", "cure"]],
])("filter %# keeps what fits, and nothing else", (sought, kept, left) => {
  expect(found(sought)).toContain(kept);
  expect(found(sought).filter((identifier) => left.includes(identifier))).toEqual([]);
});

test("a search takes words in any order and as people type them, and starts with the closest name", () => {
  expect(found({ words: " ＷＡＮＤ " })[0]).toBe("wand");
  expect(found({ words: "sword  steel" })).toEqual(["steel-greatsword", "steel-sword"]);
  expect(found({ words: "comet’s" })).toEqual(["comets-tail"]);
});

test("a class that has yet to be earned is hidden with its powers and techniques, but not what it shares", () => {
  const open = found(
    {},
    withoutSecrets(ENTRIES, ({ type, identifier }) => type === "class" && item(identifier).locked),
  );
  expect(["paladin", "stand-between", "leap", "comet-dive"].filter((slug) => open.includes(slug))).toEqual([]);
  expect(open).toEqual(expect.arrayContaining(["warrior", "cleave", "attack-bonus", "bell-ringer"]));
});
