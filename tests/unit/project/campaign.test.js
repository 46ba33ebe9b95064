import { expect, test } from "vitest";
import { xpOf } from "../../../src/rules/party/claims.ts";
import { castOf, placedFor } from "../../../tools/packs/encounters.js";
import { cellsOf, figuresOn, linesOf } from "../../../tools/packs/layout.js";
import { sceneOf } from "../../../tools/packs/maps.js";
import { idOf } from "../../../tools/packs/sources.js";
import { library } from "../support/content.js";

const sources = [...library.sources.values()];
const inPack = (name) => sources.filter(({ pack }) => pack === name);
const ofType = (wanted) => sources.filter(({ entry }) => entry.type === wanted);
const story = inPack("adventure")
  .flatMap(({ entry }) => entry.pages.map(({ text }) => text))
  .join("\n");

test.each(inPack("maps"))("$slug can be walked, and everyone on it has room", ({ slug, entry }) => {
  const lines = linesOf(entry);
  const isOpen = (x, y) => !"#^".includes(lines[y]?.[x] ?? "#");
  const start = cellsOf(entry).find(({ mark }) => mark === "@");
  const reached = new Set([`${start.x} ${start.y}`]);
  for (const [x, y] of {
    *[Symbol.iterator]() {
      for (const key of reached) yield key.split(" ").map(Number);
    },
  })
    for (const [across, down] of [
      [0, 1],
      [1, 0],
      [0, -1],
      [-1, 0],
    ])
      if (isOpen(x + across, y + down)) reached.add(`${x + across} ${y + down}`);
  expect(cellsOf(entry).filter(({ x, y }) => isOpen(x, y) && !reached.has(`${x} ${y}`))).toEqual([]);

  const { tokens, notes, lights, walls } = sceneOf(library, slug, entry);
  const covered = [
    { ...start, width: 3, height: 2 },
    ...figuresOn(slug, entry).map((figure, at) => ({ ...tokens[at], ...figure })),
  ].flatMap(({ x, y, width, height }) =>
    Array.from({ length: width * height }, (_, at) => [x + (at % width), y + Math.floor(at / width)]),
  );
  expect(covered.filter(([x, y]) => !isOpen(x, y))).toEqual([]);
  expect(new Set(covered.map(String)).size).toBe(covered.length);

  const rooms = library.source(entry.journal).entry.pages.filter(({ name }) => /^\d/.test(name));
  expect(notes.map(({ text }) => text).sort()).toEqual(rooms.map(({ name }) => name).sort());
  expect([lights.length > 0, walls.some(({ ds }) => ds === 2)]).toEqual([true, true]);
  const fought = ofType("encounter").flatMap((encounter) =>
    placedFor(library, encounter.entry).map(({ uuid }) => uuid),
  );
  expect(
    fought
      .filter((uuid) => uuid.includes(idOf(slug)))
      .map((uuid) => uuid.slice(-16))
      .sort(),
  ).toEqual(
    tokens
      .filter(({ hidden }) => hidden)
      .map(({ _id }) => _id)
      .sort(),
  );
});

test("every encounter, chest and quest has its button, and every fight but the mole's a way round", () => {
  const lacking = (type, button) =>
    ofType(type)
      .map(({ slug }) => slug)
      .filter((slug) => !story.includes(button(slug)));
  expect(lacking("encounter", (slug) => `[[/fight @${slug}]]`)).toEqual([]);
  expect(lacking("encounter", (slug) => `[[/settle @${slug}]]`)).toEqual(["mister-clinker-robbed"]);
  const unshown = lacking("chest", (slug) => `[[/show @${slug}]]`);
  expect(lacking("chest", (slug) => `[[/treasure @${slug}]]`).filter((slug) => unshown.includes(slug))).toEqual([]);
  expect(lacking("quest", (slug) => `[[/quest @${slug}]]`)).toEqual([]);
  expect(lacking("quest", (slug) => `[[/quest @${slug}: done]]`)).toEqual([]);
});

test("every locked class and every nexus is earned", () => {
  const locked = ofType("class").filter(({ entry }) => entry.system.locked);
  expect(
    ofType("quest")
      .flatMap(({ entry }) => entry.system.unlocks ?? [])
      .sort(),
  ).toEqual(locked.map(({ slug }) => slug).sort());
  const paid = inPack("campaign").flatMap(({ entry }) => entry.items ?? []);
  expect(
    ofType("nexus").filter(({ slug }) => !paid.includes(slug) && !story.includes(`[[/treasure ${slug}]]`)),
  ).toEqual([]);
});

test("each level has twelve monsters, each monster has a trick, and there are bosses enough", () => {
  const monsters = inPack("bestiary").map(({ entry }) => entry);
  for (const level of [1, 2, 3])
    expect(monsters.filter(({ system }) => system.danger === `level${level}`).length).toBeGreaterThanOrEqual(12);
  const isTrick = (item) => item.type !== "weapon" || item.system.effects;
  expect(monsters.filter(({ items }) => !items.some(isTrick))).toEqual([]);
  const forms = monsters.flatMap(({ system }) => system.phases ?? []).map(({ formName }) => formName);
  const bosses = monsters.filter(({ name, system }) => system.pattern && !forms.includes(name));
  expect([bosses.length >= 8, bosses.filter(({ system }) => system.phases).length >= 3]).toEqual([true, true]);
});

test.each(ofType("encounter"))("settling $slug without a fight is worth what beating it is", ({ entry }) => {
  const worth = (slug) => {
    const { hitDice, phases = [] } = library.source(slug).entry.system;
    const formerXP = phases.reduce((xp, { becomes }) => xp + (becomes ? worth(becomes.slice(1)) : 0), 0);
    return xpOf({ level: Math.floor(hitDice), formerXP });
  };
  const always = (entry.system?.foes ?? []).filter(({ fromLevels }) => !fromLevels);
  const placed = placedFor(library, entry).reduce((xp, { who }) => xp + worth(who), 0);
  expect(castOf(library, entry).peaceXP).toBe(
    always.reduce((xp, { actor, count = 1 }) => xp + count * worth(actor.replace("-> ", "")), placed),
  );
});
