import { showOver } from "./show.js";
import { playPage, readUntil, storyScreen, writePages } from "./story.js";

import { expect, press, skirmish, windowNamed } from "./fixtures.js";

/** A town, each of its doors, each list of the party menu, and all that a page can call for. */
export async function visitGameScreen(gm, words, look) {
  const screen = storyScreen(gm);
  const entry = (id) => screen.locator(`.jrpg-screen-menu [data-value="${id}"]`);
  const visit = async (id, within = () => undefined) => {
    await entry(id).click();
    await expect(screen.locator(`.is-list:not(:has([data-value="${id}"]))`)).toBeVisible();
    await look(`game screen: ${id}`);
    await within();
    await entry("back").click();
    await expect(entry(id)).toBeVisible();
  };
  await gm.run(async () => {
    await game.settings.set("jrpg-basic", "smallScreen", false);
    await t.party().update({ system: { town: t.actor("Emberwick").uuid, story: { bookmarks: [], stop: "" } } });
  });
  await writePages(gm, { End: "[[/title 9 | Rim]] [[/check str all]] [[/ending dawn | Well.]] [[/credits]]" });
  await playPage(gm, "End");
  for (const part of ["title-card", "event", "backdrop.is-whole", "credits"]) {
    await readUntil(gm, screen.locator(`.jrpg-${part}`));
    await screen.evaluate((frame) => frame.getAnimations({ subtree: true }).forEach((playing) => playing.cancel()));
    await look(`game screen: ${part}`);
  }
  await readUntil(gm, entry("shop"));
  await look("game screen: town");
  await visit("shop", () => visit("Action.Buy", async () => visit(await words("Group.weapon"))));
  for (const door of ["inn", "temple", "gate"]) await visit(door);
  await visit("Game.PartyMenu", async () => {
    await visit("Game.Status", async () => visit(await gm.run(() => t.actor("Maro").uuid)));
    for (const list of ["Tab.items", "Tab.quests", "Tab.book", "Tab.chronicle", "Game.Log", "Party.More"])
      await visit(list);
  });
  await gm.closeWindows();
  await gm.run(() => game.settings.set("jrpg-basic", "smallScreen", true));
}

/** Opens every window and every tab, with all the rule sets on, and calls `look` with a name for each. */
export async function visitEveryWindow(gm, look) {
  const { page } = gm;
  const words = (key) => gm.run((name) => game.i18n.localize(`JRPG.${name}`), key);
  const shown = async (name, selector) => {
    await expect(page.locator(selector).last()).toBeVisible();
    await look(name);
  };
  const tool = async (key, selector) => {
    await page.click("#sidebar [data-tab=actors]");
    await press(page, await words("Tool.Title"));
    await gm.choose(await words(key));
    await expect(page.locator(selector)).toBeVisible();
  };
  await press(gm.card, await words("Title.Title"));
  const title = page.locator(".jrpg-title-screen");
  for (const [step, answer] of Object.entries({ mode: "gm", preset: "classic", heroes: "" })) {
    await expect(title).toContainText(await words(`Title.Ask.${step}`));
    await look(`title screen: ${step}`);
    await title.locator(answer ? `[data-value=${answer}]` : "[data-action=close]").click();
  }
  await expect(title).toHaveCount(0);
  await skirmish(gm);
  await gm.run(async () => {
    for (const name of [
      "formations",
      "teamwork",
      "forge",
      "armourCounts",
      "stunts",
      "crafting",
      "longCampaign",
      "techniques",
    ])
      await game.settings.set("jrpg-basic", name, true);
    await (await t.import("emberwick")).system.restock({ fresh: true });
    await t.give("Maro", "cuirass");
    await t.prepareSamples();
    await t.equip("Maro", "hrim");
    await t.use("Maro", "hrim");
    await t.use("Maro", "blaze", ["Slime A"]);
    await t.actor("Maro").rollSkill("climb");
    await ChatMessage.implementation.create({ type: "welcome" });
  });
  await shown("cards", "#chat .jrpg-message");
  await gm.run(() => ChatMessage.implementation.deleteDocuments(game.messages.map(({ id }) => id)));

  const summon = await gm.run(() => game.actors.find(({ type }) => type === "summon").name);
  for (const [actor, item] of [
    ["Maro"],
    ["Slime A"],
    [summon],
    [await words("Party.Name")],
    ["Emberwick"],
    ...["Cellar Slimes", "Old Chest", "Odile", "Black Cave", "Cool the Well"].map((name) => [name]),
    ["Maro", "blaze"],
    ["Maro", "cuirass"],
    ["Maro", "evil-eye"],
  ]) {
    const sheet = await gm.sheet(actor, item);
    for (const tab of await sheet.locator(".tabs [data-action=tab]").all()) {
      await tab.click();
      await look(`${item ?? actor}: ${await tab.textContent()}`);
    }
    await gm.closeWindows();
  }

  await gm.run(() => t.actor("Odile").system.say("Will you help us?", { choices: ["Yes", "No"] }));
  await shown("dialogue", ".jrpg-dialogue.is-typed");
  await page.locator(".jrpg-dialogue [data-part=next]").click();
  await writePages(gm, {
    Bridge:
      "[[/picture marsh]] [[/enter Odile]] [[/say Odile: Toll!]]\n\n- [[/choice Pay]] [[/pay 9000 GP]]\n- [[/choice Go]] [[/if wet]]",
  });
  await playPage(gm, "Bridge");
  await shown("story screen", ".jrpg-game-screen [data-action=choose]");
  await press(page.locator(".jrpg-game-screen"), await words("Story.Window"));
  await shown("story window", ".jrpg-story-desk input");
  await press(page.locator(".jrpg-story-desk"), await words("Story.Check"));
  await shown("journal check", ".jrpg-finding");
  await gm.closeWindows();
  await visitGameScreen(gm, words, look);

  await page.click("#sidebar [data-tab=actors]");
  await press(page, await words("Prepared.New"));
  await gm.choose(await words("Map.Title"));
  await shown("map maker", ".jrpg-easel-sheet");
  await press(page.locator(".jrpg-map-maker"), await words("Map.Paste"));
  await shown("map maker's paste", ".jrpg-map-maker textarea");
  await gm.closeWindows();

  const sheet = await gm.sheet("Maro");
  await sheet.locator(".tabs [data-action=tab]").first().click();
  await sheet.locator("[data-action=tour]").click();
  await sheet
    .locator("[data-action=rollCheck]")
    .first()
    .click({ modifiers: ["Shift"] });
  await shown("tour and prompt", ".jrpg-prompt");
  for (const [key, selector] of [
    ["Rules.Choose", ".jrpg-rules"],
    ["Setting.forge.name", ".jrpg-forge"],
    ["Import.Title", ".jrpg-importer"],
    ["Catalogue.Title", ".jrpg-catalogue"],
  ]) {
    await gm.closeWindows();
    await tool(key, selector);
    if (key === "Import.Title")
      await page.locator(`${selector} textarea`).fill("Moss Knight: AC 2, HD 3, Att 1 × weapon, ML 10");
    await shown(key, `${selector} .jrpg-group, ${selector} .jrpg-tile, ${selector} .jrpg-row`);
  }
  await gm.run(() => t.actor("Maro").update({ "system.xp": 9000 }));
  await (await gm.sheet("Maro")).locator("[data-action=levelUp]").click();
  await shown("level up", ".jrpg-growth [data-action=pick]");
  await page.locator(".jrpg-growth .window-header [data-action=close]").click();
  await gm.run(() => t.actor("Maro").update({ "system.level": 3 }));
  await gm.run(() => t.party().update({ "system.unlocked": ["black-wizard"] }));
  await sheet.locator(".tabs [data-tab=features]").click();
  await sheet.locator("[data-action=changeClass]").click();
  await shown("change of class", ".jrpg-growth [data-action=look]");
  await gm.closeWindows();
  await press(page, await words("Creator.Title"));
  const creator = windowNamed(gm, await words("Creator.Title"));
  await press(creator, await words("Creator.Random"));
  for (const step of await creator.locator("[data-action=step]").all()) {
    await step.click();
    await look(`creator: ${await step.textContent()}`);
  }
  await gm.closeWindows();

  await gm.run(async () => {
    await game.settings.set("jrpg-basic", "battleScreen", true);
    await t.fight("Maro", "Bram", "Slime B", "Slime C");
  });
  await press(page.locator(".jrpg-battle"), await words("Battle.Magic"));
  await shown("battle", ".jrpg-battle [data-action=entry]");
  for (const key of ["Show.Options", "Show.Backdrop"]) {
    await press(page.locator(".jrpg-battle"), await words(key));
    await shown(key, ".jrpg-prompt .jrpg-menu");
    await gm.prompt.locator(".window-header [data-action=close]").click();
  }
  await gm.run(async () => {
    for (const name of ["Slime B", "Slime C"]) await t.actor(name).applyDamage(10);
  });
  await showOver(gm);
  await expect(page.locator(".jrpg-results:has([data-count]):not(:has([data-shown]))")).toHaveCSS("opacity", "1");
  await look("victory");
  await gm.run(async () => {
    await game.combat.update({ round: 0, turn: null });
    for (const name of ["Slime B", "Slime C"]) await t.actor(name).update({ "system.hp.value": 10 });
  });
  await shown("forecast", ".jrpg-chart");
}
