import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileIdOf } from "../../tools/art/file-id.js";
import { DIST } from "../../tools/paths.js";
import { expect, press, test, windowNamed } from "./support/fixtures.js";
import { asNewcomers, readUpTo, titleScreen } from "./support/playing.js";

const idOf = (name) => name.padEnd(16, "0");
const journal = (name, id, content) => ({
  ...{ _id: idOf(id), _key: `!journal!${idOf(id)}`, name },
  pages: [
    { _id: idOf("page"), _key: `!journal.pages!${idOf(id)}.${idOf("page")}`, name, type: "text", text: { content } },
  ],
});
const SPRITE = "modules/tiny-tale/assets/sprites/toad.png";
const SLIME = fileIdOf("monsters", "slime");
const PACKS = {
  chapters: [
    journal("10. The Far Bank", "ten", "<p>[[/credits]]</p>"),
    journal(
      "9. The Pond",
      "nine",
      "<p>[[/say Old Toad: Who goes there?]]</p><p>[[/choice Friends]] [[/chapter 2]]</p>",
    ),
  ],
  cast: [
    { _id: idOf("toad"), _key: `!actors!${idOf("toad")}`, name: "Old Toad", type: "npc", system: { sprite: SPRITE } },
  ],
};

/** As docs/modules.md describes one. Its pictures are copies of ours. */
async function writeModule(folder, art) {
  const sprites = { toad: art.monsters[SLIME], knight: { ...art.people["warrior-1"], class: "warrior" } };
  const packs = [
    { name: "chapters", label: "A Tiny Tale", type: "JournalEntry", flags: { "jrpg-basic": { campaign: true } } },
    { name: "cast", label: "Its cast", type: "Actor", system: "jrpg-basic" },
  ];
  for (const kind of ["sprites", "sheets"])
    for (const [name, ours] of Object.entries({ toad: SLIME, knight: "warrior-1" }))
      cpSync(join(DIST, "assets", kind, `${ours}.png`), join(folder, "assets", kind, `${name}.png`));
  writeFileSync(
    join(folder, "module.json"),
    JSON.stringify({ id: "tiny-tale", title: "Tiny", packs, flags: { "jrpg-basic": { sprites } } }),
  );
  for (const [name, records] of Object.entries(PACKS)) {
    const staging = join(folder, "sources", name);
    mkdirSync(staging, { recursive: true });
    for (const record of records) writeFileSync(join(staging, `${record._id}.json`), JSON.stringify(record));
    await compilePack(staging, join(folder, "packs", name));
  }
}

test("a module with no code brings a campaign, a sprite and a look @both", async ({
  host,
  join: joinAs,
  generation,
}, info) => {
  await writeModule(info.outputPath("tiny-tale"), JSON.parse(readFileSync(join(DIST, "assets/art.json"), "utf8")));
  await host.start(generation, undefined, DIST, [info.outputPath("tiny-tale")]);
  const gm = await joinAs("Gamemaster");
  await asNewcomers(gm);
  await press(gm.card, "Title screen");
  for (const answer of ["Alone", "A Tiny Tale", "Classic", "Create a character"]) await press(titleScreen(gm), answer);
  const creator = windowNamed(gm, "Create a character");
  await press(creator, "Warrior");
  await creator.locator("[data-action=step][data-value=look]").click();
  await expect(creator.locator('img[src="modules/tiny-tale/assets/sprites/knight.png"]')).toBeVisible();
  await creator.locator("[data-action=close]").click();

  await press(titleScreen(gm), "Begin");
  const friends = await readUpTo(gm, "Friends");
  await expect(gm.page.locator(".jrpg-game-screen")).toContainText("Who goes there?");
  await expect(gm.page.locator('.jrpg-game-screen [src*="tiny-tale/assets/sheets/toad.png"]').first()).toBeVisible();
  await friends.click();
  await gm.sees(() => game.system.api.story.now().then(({ ended }) => ended)).toBe(true);
  expect(await gm.run(() => game.journal.map(({ name }) => name))).toEqual(["9. The Pond", "10. The Far Bank"]);
});
