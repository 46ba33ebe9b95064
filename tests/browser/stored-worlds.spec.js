import { readdirSync } from "node:fs";
import { inProject, readText } from "../../tools/paths.js";
import { expect, press, skirmish, test } from "./support/fixtures.js";

const FOLDER = "tests/worlds";
const DATA_FORMAT = 2;

/** Saving cleans HTML, which spells apostrophes out. */
const respelled = (data) => JSON.parse(JSON.stringify(data).replaceAll("&#39;", "'"));

const format = () => game.settings.get("jrpg-basic", "dataFormat");

const spinning = () =>
  [
    ...game.actors.map(({ prototypeToken }) => prototypeToken),
    ...game.scenes.contents.flatMap(({ tokens }) => tokens.contents),
  ]
    .filter(({ lockRotation }) => !lockRotation)
    .map(({ name }) => name);

for (const file of readdirSync(inProject(FOLDER))) {
  const stored = JSON.parse(readText(FOLDER, file));

  test.describe(file, () => {
    test.use({ seed: { world: () => (world) => Object.assign(world, structuredClone(stored)) } });

    test("opens whole, and play goes on from where it stopped", async ({ gm, p1 }) => {
      await gm.sees(format).toBe(DATA_FORMAT);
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
      expect(respelled(loaded.Actor)).toMatchObject(respelled(Object.values(stored.Actor).map(essentials)));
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
      await press(p1.card, "Undo");
      await gm.sees(() => t.mana("Maro")).toBe(mana + 1);
    });
  });
}

test("a new world is stamped, an older one is saved again with nothing lost, and a newer one is left alone @both", async ({
  gm,
}) => {
  await skirmish(gm);
  await gm.sees(format).toBe(DATA_FORMAT);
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
