import { readText } from "../../tools/paths.js";
import { expect, press, row, skirmish, test } from "./support/fixtures.js";

const DATA_FORMAT = 4;

const worldIn = (name) => JSON.parse(readText("tests/worlds", `${name}.json`));
/** The worlds were saved on v14. One saved on v13 has none of these fields of Foundry's own. */
const V14_ONLY = new Set(["level", "showIcon"]);
const asOnV13 = (world) =>
  JSON.parse(JSON.stringify(world), function (key, value) {
    return "_id" in this && V14_ONLY.has(key) ? undefined : value;
  });

const opening = (stored) =>
  test.use({
    seed: ({ generation }, use) =>
      use({
        world: () => (world) => Object.assign(world, generation < 14 ? asOnV13(stored) : structuredClone(stored)),
      }),
  });

/** What format 3 keeps elsewhere. The migration's unit tests follow each of these to its new place. */
const MOVED = new Set(
  `spell special rider marks team family signature unarmedSignature magicDie magicPoints rolledCost prayedOn defense
  unshaken pastZero glides hardness durability wear temper xpCost teaches complexity recipe slot extend role`.split(
    /\s+/,
  ),
);

/** And what format 4 does. */
const MOVED_AGAIN = new Set(["sharedXP"]);

const movedSince = (version) => (version < 3 ? MOVED : version < 4 ? MOVED_AGAIN : undefined);

/** Saving cleans HTML, which spells apostrophes out. */
const respelled = (data, without = new Set()) =>
  JSON.parse(JSON.stringify(data, (key, value) => (without.has(key) ? undefined : value)).replaceAll("&#39;", "'"));

const format = () => game.settings.get("jrpg-basic", "dataFormat");

/** Saving a whole world takes as long as it takes. */
const migrated = ({ page }) =>
  page.waitForFunction((version) => game.settings.get("jrpg-basic", "dataFormat") === version, DATA_FORMAT, {
    timeout: 0,
  });

const spinning = () =>
  [
    ...game.actors.map(({ prototypeToken }) => prototypeToken),
    ...game.scenes.contents.flatMap(({ tokens }) => tokens.contents),
  ]
    .filter(({ lockRotation }) => !lockRotation)
    .map(({ name }) => name);

test.describe("a world with the first adventure of format 1", () => {
  opening(worldIn("format-1"));

  test("keeps it as it is when chapters are imported, and its old tokens fight the new encounters @sweep", async ({
    gm,
  }) => {
    await migrated(gm);
    await gm.settled();
    const old = () =>
      [
        ...game.scenes.contents[0].tokens.filter(({ actorLink }) => !actorLink),
        game.journal.contents[0],
        game.actors.getName("Slime"),
        t.actor("Emberwick").items.contents[0],
      ].map((one) => one.toObject());
    const before = await gm.run(old);
    await gm.run(async () => {
      for (const chapter of [1, 2]) await game.system.api.importAdventure(chapter);
    });
    expect(await gm.run(old)).toEqual(before);
    expect(await gm.run(() => [game.scenes.size, t.actor("Emberwick").system.x])).toEqual([1, 18]);
    const names = await gm.run(() =>
      t.actor("The Choir's Camp").system.tokens.map(({ uuid }) => fromUuidSync(uuid).baseActor.name),
    );
    expect(names).toEqual(["Ash Acolyte", "Ash Acolyte", "Cinder Rat", "Cinder Rat"]);
  });
});

test.describe("a world part-way through the first edition of a chapter", () => {
  opening(worldIn("format-3"));

  test("is updated with its progress, and the page that the GM changed @sweep @both", async ({ gm }) => {
    await migrated(gm);
    const pages = () =>
      Object.fromEntries(
        game.journal.getName("Heart of the Hollow Star").pages.map(({ name, text }) => [name, text.content]),
      );
    await gm.run(async () => {
      await game.combat?.delete();
      await game.system.api.importAdventure(1);
      await game.journal
        .getName("Heart of the Hollow Star")
        .pages.getName("1. The Breach")
        .update({ "text.content": "<p>Mine</p>" });
      await t.actor("Cellar Jellies").update({ "system.paid": true });
      await t.actor("Cool the Well").update({ "system.stage": "active" });
    });
    const before = await gm.run(pages);
    expect([before["2. The Jelly Cellar"].includes("/choice"), "The climb" in before]).toEqual([false, false]);

    await gm.page.click("#sidebar [data-tab=actors]");
    await press(gm.page, "GM tools");
    for (const answer of ["Import a chapter", "Chapter 1", "Update"]) await gm.choose(answer);
    await gm.sees(() => t.actor("Emberwick").system.page.name).toBe("Emberwick");
    const after = await gm.run(pages);
    expect(after["1. The Breach"]).toBe("<p>Mine</p>");
    expect(Object.keys(after).filter((name) => after[name] === before[name])).toEqual(["1. The Breach"]);
    const progress = () => [
      t.actor("Cellar Jellies").system.paid,
      t.actor("Cool the Well").system.stage,
      t.actor("The Cradle").system.tokens.map(({ uuid }) => fromUuidSync(uuid).parent.name),
      game.scenes
        .filter(({ name }) => name.startsWith("The Hollow Star"))
        .map(({ name }) => name)
        .sort(),
    ];
    expect(await gm.run(progress)).toEqual([
      true,
      "active",
      ["The Hollow Star"],
      ["The Hollow Star", "The Hollow Star (old map)"],
    ]);
  });
});

for (let version = 1; version <= DATA_FORMAT; version++) {
  const stored = worldIn(`format-${version}`);

  test.describe(`a world of format ${version}`, () => {
    opening(stored);

    test(`opens whole, and play goes on from where it stopped @sweep${version % 2 ? " @both" : ""}`, async ({
      gm,
      p1,
    }) => {
      await migrated(gm);
      const loaded = await gm.run(() => ({
        Actor: game.actors.map((actor) => ({
          _id: actor.id,
          name: actor.name,
          system: actor.toObject().system,
          items: actor.toObject().items,
        })),
        counts: [game.items, game.scenes, game.combats, game.messages, game.journal].map(({ size }) => size),
      }));
      const essentials = ({ _id, name, system, items }) => ({
        _id,
        name,
        system,
        ...(items && { items: items.map(essentials) }),
      });
      expect(respelled(loaded.Actor)).toMatchObject(
        respelled(Object.values(stored.Actor).map(essentials), movedSince(version)),
      );
      expect(loaded.counts).toEqual(
        ["Item", "Scene", "Combat", "ChatMessage", "JournalEntry"].map((type) => Object.keys(stored[type]).length),
      );
      for (const { name } of loaded.Actor) {
        await expect((await gm.sheet(name)).locator(".jrpg-header")).toBeVisible();
        await gm.closeWindows();
      }
      expect(await gm.run(spinning)).toEqual([]);
      await expect(p1.card).toContainText("Blaze");
      const mana = await p1.run(() => t.mana("Maro"));
      await p1.undo();
      await gm.sees(() => t.mana("Maro")).toBe(mana + 1);
    });
  });
}

test.describe("homebrew of format 1", () => {
  const stored = worldIn("format-1-homebrew");
  const imp = Object.values(stored.Actor).find(({ name }) => name === "Imp");
  const shelf = (name, type, documents) => ({ metadata: { name, label: name, type }, locked: true, documents });
  opening({
    ...stored,
    packs: {
      "world.brews": shelf("brews", "Item", Object.values(stored.Item)),
      "world.beasts": shelf("beasts", "Actor", [imp]),
    },
  });

  test("does what it did, on actors, tokens and compendiums, and its cards still land and undo @sweep @both", async ({
    gm,
    p1,
    host,
  }) => {
    await migrated(gm);
    await gm.reload();
    await expect(row(await p1.sheet("Maro"), "Sour Bolt")).toContainText(
      /2d4\+3 acid, half on a miss.*blinded.*-2 AC/s,
    );
    await p1.closeWindows();

    expect(await gm.run(() => t.actor("Bram").effects.map(({ name }) => name))).toEqual(["Wedge"]);
    await press(gm.cards.nth(1), "Undo");
    await gm.sees(() => t.actor("Bram").effects.size).toBe(0);

    await gm.run(() => t.actor("Slime B").update({ "system.hp": { value: 30, max: 30 } }));
    await p1.target("Slime B");
    await press(p1.cards.first(), "Apply");
    await gm.sees(() => t.hp("Slime B")).toBeLessThan(30);
    await gm.sees(() => t.statuses("Slime B")).toContain("blinded");

    // Bram, as the wall, fails to intercept.
    await gm.dice("19/20 1/20 2/4 3/6 1/20");
    await gm.run(() => t.use("Slime A", "hot-fang", ["Sela"], { force: true }));
    expect(await gm.run(() => [t.hp("Sela"), t.statuses("Sela")])).toEqual([5, ["poisoned"]]);
    expect(await gm.run(() => t.actor("Slime A").system.variants)).toMatchObject({
      formations: { slot: 1 },
      stunts: { glides: true },
    });

    const shelved = await gm.run(async () => {
      const packs = ["world.brews", "world.beasts"].map((id) => game.packs.get(id));
      const [[tonic], [beast]] = await Promise.all(packs.map((pack) => pack.getDocuments()));
      const kinds = ({ system }) => system.effects.map(({ type }) => type);
      return [packs.map(({ locked }) => locked), kinds(tonic), kinds(beast.items.getName("Hot Fang"))];
    });
    expect(shelved).toEqual([
      [true, true],
      ["heal", "cure"],
      ["damage", "condition"],
    ]);
    const { Actor: actors, Item: items, Scene: scenes, packs } = host.saved();
    expect(JSON.stringify([actors, items, scenes, packs])).not.toMatch(/"(spell|rider)":\{/);
  });
});

test("a new world is stamped, an older one is saved again with nothing lost, and a newer one is left alone @both", async ({
  gm,
}) => {
  await skirmish(gm);
  await migrated(gm);
  const everything = async () =>
    respelled(
      await gm.run(() =>
        [...game.actors, t.actor("Slime A")]
          .map((actor) => actor.toObject())
          .map(({ system, items }) => [system, items.map((item) => item.system)]),
      ),
    );
  const before = await everything();
  await gm.run(() => game.settings.set("jrpg-basic", "dataFormat", 0));
  await gm.reload();
  await gm.warned("now up to date");
  expect([await gm.run(format), await everything()]).toEqual([DATA_FORMAT, before]);

  await gm.run(() => game.settings.set("jrpg-basic", "dataFormat", 99));
  await gm.reload();
  await gm.warned("saved by a newer");
  expect(await gm.run(format)).toBe(99);
});
