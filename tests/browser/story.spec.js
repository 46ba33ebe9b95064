import { allInView, saveEncounter } from "./support/campaign.js";
import { expect, HELD, press, row, skirmish, test, windowNamed } from "./support/fixtures.js";
import {
  agree,
  choiceOn,
  journalWindow,
  menuWords,
  playPage,
  reads,
  readUntil,
  rewritePage,
  storyMenu,
  storyScreen,
  valuesOf,
  writePages,
} from "./support/story.js";

const BRIDGE = `
  > A goblin sits on the <b>bridge</b> &lt;img src=x&gt;.

  - [[/say Snik: Ten gold, or swim.]]
  - [[/choice Pay him]] [[/pay 9000 GP]]
  - [[/choice Swim]] [[/once]] [[/set wet]] [[/treasure 5 GP]] [[/go Far Bank]]
  - [[/choice Whisper the password]] [[/if password]]

  Snik is bluffing.`;

const PAGES = { Bridge: BRIDGE, "Far Bank": "> You drip.\n\n- [[/choice Go back]] [[/go Bridge]]" };

test("players mark a choice until they agree, and it is one card that only the GM can undo @both", async ({
  gm,
  p1,
  p2,
  host,
}) => {
  await skirmish(gm, p1, p2);
  await writePages(gm, PAGES);
  await playPage(gm, "Bridge");
  await reads(p1, "A goblin sits on the bridge <img src=x>.");
  await readUntil(p1, choiceOn(p1, "Swim"));
  await expect(storyMenu(p1)).toHaveText([/Pay him\s+Needs 9000 GP/, "Swim", "Something else…"]);
  // Each reads at their own pace.
  await expect(storyScreen(p2)).toContainText("A goblin sits");
  expect(await allInView(p1)).not.toMatch(/bluffing|password|Far Bank|drip/);
  expect(await p1.run(() => JSON.stringify([game.messages.contents, t.party()]))).not.toMatch(
    /bluffing|password|Far Bank|drip/,
  );
  await choiceOn(p1, "Pay him").click(HELD);
  await p1.warned("Needs 9000 GP");

  host.setLag(300);
  await expect(storyScreen(p1).locator(":focus")).toHaveCount(1);
  await p1.page.keyboard.press("ArrowDown");
  await p1.page.keyboard.press("Enter");
  await readUntil(p2, choiceOn(p2, "Swim").getByRole("img", { name: "Player1" }));
  expect(await gm.run(valuesOf, ["wet"])).toEqual([false]);
  await choiceOn(p2, "Swim").dblclick();
  await reads(p1, "You drip.");
  host.setLag(0);
  await expect(p1.cards).toHaveCount(2);
  await expect(p2.card.getByRole("button", { name: "Undo" })).toHaveCount(0);
  await gm.undo();
  await p2.sees(menuWords).toEqual(["(Pay him)", "Swim", "Something else…"]);
  await expect(choiceOn(p2, "Swim")).toBeVisible();
  await expect(storyScreen(p2).locator(".jrpg-mark")).toHaveCount(0);
  await gm.settled();
  expect(await gm.run(async () => [await game.system.api.story.get("wet"), t.party().system.gold])).toEqual([false, 0]);

  // With the other gone, one player is more than half.
  await choiceOn(p1, "Swim").click(HELD);
  await expect(choiceOn(p2, "Swim").locator(".jrpg-mark")).toBeVisible();
  await p2.leave();
  await p1.sees(menuWords).toEqual(["Go back", "Something else…"]);
});

test("the menu outlives a reload, a cleared log and an edit, and a broken page tells only the GM", async ({
  gm,
  p1,
}) => {
  await skirmish(gm, p1);
  await writePages(gm, PAGES);
  await playPage(gm, "Bridge");
  await gm.run(() => ChatMessage.implementation.deleteDocuments(game.messages.map(({ id }) => id)));
  await gm.settled();
  await Promise.all([gm.reload(), p1.reload()]);
  await expect(storyScreen(p1)).toContainText("Ten gold, or swim.");
  await gm.run(() => game.system.api.story.set("Password", "ON"));
  await expect(choiceOn(p1, "Whisper the password")).toBeVisible();

  await rewritePage(gm, "Far Bank", "> You drip.\n\n[[/damage lots]]");
  await choiceOn(p1, "Swim").click(HELD);
  await p1.warned("The GM has been told why");
  await gm.warned(/Far Bank can't be played. Line 2: \[\[\/damage lots\]\].*“lots”/);
  expect(await p1.run(() => JSON.stringify(game.messages.contents))).not.toMatch(/Far Bank|lots/);
  expect(await gm.run(async () => [await game.system.api.story.get("wet"), t.party().system.gold])).toEqual([false, 0]);

  await rewritePage(gm, "Bridge", "> Fog rolls in.\n\n- [[/choice Wait]]");
  await reads(p1, "Fog rolls in.");
  await agree([p1], "Something else…");
  await gm.sees(menuWords).toEqual(["Back to the story"]);
  await p1.sees(menuWords).toEqual(["(Back to the story)"]);
  await agree([gm], "Back to the story");
  await p1.sees(menuWords).toEqual(["Wait", "Something else…"]);
});

test("players talk, use a key item, open a chest and shop in the wilds", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await writePages(gm, {
    Odile: "[[/picture marsh]] [[/enter Odile]] [[/say Odile: Buy something?]]\n\n- [[/choice Trade]] [[/shop Pedlar]]",
    Bell: "> Dong.",
    Box: "> A moth flies out.\n\n[[/set moth]]",
  });
  await gm.run(async () => {
    const pageOf = (name) => ({ page: { uuid: t.page(name).uuid, name } });
    const make = (type, name, system, level) =>
      Actor.implementation.create({ type, name, system, ownership: { default: level } });
    await make("npc", "Odile", pageOf("Odile"), 0);
    await make("chest", "Old Box", { gold: 3, ...pageOf("Box") }, 1);
    await make("town", "Pedlar", { roams: true }, 0);
    await t.give("Pedlar", "rope");
    for (const name of ["Maro", "Bram"]) await t.actor(name).update({ "system.gold": 20 });
    await t
      .actor("Maro")
      .createEmbeddedDocuments("Item", [
        { name: "Hand Bell", type: "gear", system: { keyItem: true, ...pageOf("Bell") } },
      ]);
    await game.system.api.setPlace("exploring");
  });
  const party = await p1.sheet("The Party");
  await expect(party.getByRole("button", { name: "Talk to…" })).toHaveCount(0);
  await gm.run(() => t.actor("Odile").update({ "ownership.default": 1 }));
  await expect(party.getByRole("button", { name: "Talk to…" })).toBeVisible();
  await p1.closeWindows();
  await press(await p1.sheet("Odile"), "Talk");
  await expect(storyScreen(p1).getByRole("img", { name: "Odile" })).toBeVisible();
  await agree([p1], "Trade");
  const shop = windowNamed(p1, "Pedlar");
  await readUntil(p1, shop);
  await press(shop, "Buy: Rope");
  await p1.sees(() => t.carried("Bram").includes("rope") || t.carried("Maro").includes("rope")).toBe(true);
  await p1.closeWindows();

  const sheet = await p1.sheet("Maro");
  await press(sheet, "Items");
  await press(row(sheet, "Hand Bell"), "Use: Hand Bell");
  await reads(p1, "Dong.");
  await p1.closeWindows();
  await press(await p1.sheet("Old Box"), /^Open/);
  await reads(p1, "A moth flies out.");
  await gm.undo();
  await gm
    .sees(async () => [await game.system.api.story.get("moth"), t.actor("Old Box").system.paid])
    .toEqual([false, false]);
  await expect(storyScreen(p1)).toBeHidden();
});

test("a fight branches when it is won or left, and Undo of the last blow takes the story back", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await saveEncounter(gm, "Den", { "cave-bat": "1" }, { gold: 7 });
  await writePages(gm, {
    Road: "- [[/choice In]] [[/go Cave]]",
    Cave: "- [[/fight Den]]\n  - [[/round 1]] [[/fight slime]] [[/damage 1 to slime]]\n  - [[/won]] [[/set clear]] [[/time 1 turn]] [[/say Quiet now.]]\n- [[/choice Out]]",
  });
  const choose = () => gm.run(() => game.system.api.story.choose(0));
  const sizes = () => game.combats.map(({ combatants }) => combatants.size);
  await playPage(gm, "Road");
  await choose();
  expect(await p1.run(menuWords)).toEqual(["Fight!", "Something else…"]);
  const fight = await choose();
  await gm.sees(sizes).toEqual([5]);
  await gm.settled();
  await gm.run(async (uuid) => (await fromUuid(uuid)).undo(), fight);
  await gm.sees(sizes).toEqual([]);
  await choose();
  await gm.sees(sizes).toEqual([5]);
  await gm.settled();
  await gm.run(() => game.combat.delete());
  await p1.sees(menuWords).toEqual(["In", "Something else…"]);

  await choose();
  await choose();
  await gm.sees(sizes).toEqual([5]);
  await gm.settled();
  const blow = await gm.run(async () => {
    let card;
    for (const { actor } of game.combat.combatants.filter((one) => one.actor.type === "monster"))
      card = await actor.applyDamage(99);
    return card;
  });
  await reads(p1, "Quiet now.");
  await gm.settled();
  expect(await gm.run(() => [t.party().system.clock, t.actor("Den").system.paid])).toEqual([10, true]);
  await gm.settled();
  await gm.run(async (uuid) => (await fromUuid(uuid)).undo(), blow);
  await gm
    .sees(async () => [game.combats.size, t.actor("Den").system.paid, await game.system.api.story.get("clear")])
    .toEqual([1, false, false]);

  await gm.run(async () => {
    for (const { actor } of game.combat.combatants)
      if (actor.type === "monster" && actor.system.hp.value) await actor.applyDamage(99);
  });
  await p1.sees(menuWords).toEqual(["Out", "Something else…"]);
  await choose();
  await gm.sees(sizes).toEqual([]);
  await gm.undo();
  await p1.sees(menuWords).toEqual(["Out", "Something else…"]);
  await gm.settled();
  expect(await gm.run(sizes)).toEqual([]);
});

test("the GM's page has Play, a quote to read and ticks, and the Story window steers", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await writePages(gm, {
    Vault: `
      > Dust. [[/fight 9 slimes]]

      Under a slab: [[/treasure 5 GP]]

      ## Inner Door

      - [[/once]] [[/set visits +1]] [[/treasure 8 GP]]
      - [[/check str]]
        - [[/pass]] [[/if levr]] [[/say It gives.]]`,
  });
  await gm.run(() =>
    game.journal
      .getName("Tales")
      .sheet.render(true)
      .then(() => null),
  );
  const journal = journalWindow(gm);
  await press(journal, "Read this to the players");
  await expect(storyScreen(p1).getByRole("status")).toHaveText("Dust.");
  await gm.closeWindows();
  await press(journal, "Treasure: 8 GP");
  await press(journal, "Play: Inner Door");
  await expect(journal.locator(".is-used")).toHaveText(["Once", "Treasure: 8 GP"]);
  expect(await gm.run(() => t.party().system.gold)).toBe(8);

  await gm.closeWindows();
  await press(journal, "Check this journal");
  await expect(gm.page.locator(".jrpg-finding")).toHaveText([/Nothing goes to this section/, /“levr” is tested/]);
  await gm.closeWindows();
  await press(journal, "Story window");
  const desk = gm.page.locator(".jrpg-story-desk");
  await expect(desk).toContainText(/Vault: Inner Door\s+Line 5/);
  await expect(desk.getByLabel("visits")).toHaveValue("1");
  await desk.getByLabel("levr").fill("on");
  await gm.page.keyboard.press("Tab");
  await gm.sees(valuesOf, ["levr"]).toEqual([true]);
  await press(desk, "Skip");
  await expect(p1.card).toContainText("It gives.");
  await expect(desk).toContainText("No page is being played.");
  expect(await allInView(p1)).not.toMatch(/levr|visits|Inner Door/);
});

test("a long quote is read a screenful at a time, and a slow double click answers one menu", async ({ gm }) => {
  await skirmish(gm);
  const quote = Array.from({ length: 12 }, (_, at) => `This is the sentence that is number ${at}.`).join(" ");
  await writePages(gm, {
    Hall: `> ${quote}\n\n- [[/choice Open]]\n\n[[/set open]]\n\n- [[/choice Drink]] [[/set dead]]`,
  });
  await playPage(gm, "Hall");
  await readUntil(gm, choiceOn(gm, "Open"));
  await expect(storyScreen(gm).getByRole("status")).toHaveText(/^\s*This is the sentence that is number 8\..*11\.\s*$/);
  // The guard's timer is drawn out, so the second click comes on the heels of the first however slow this machine is.
  await gm.run(() => {
    const later = setTimeout;
    globalThis.setTimeout = (run, ms, ...more) => later(run, ms === 600 ? 60_000 : ms, ...more);
  });
  await choiceOn(gm, "Open").click();
  await choiceOn(gm, "Drink").click({ force: true });
  await gm.settled();
  expect(await gm.run(valuesOf, ["open", "dead"])).toEqual([true, false]);
});

test("presses that come faster than the screen is drawn skip no words", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await p1.run(() => game.settings.set("jrpg-basic", "motion", "off"));
  await writePages(gm, { Count: "> One.\n\n> Two.\n\n> Three.\n\n> Four." });
  await playPage(gm, "Count");
  const status = storyScreen(p1).locator(".jrpg-telling").getByRole("status");
  await expect(status).toHaveText("One.");
  await storyScreen(p1)
    .locator(".jrpg-telling")
    .evaluate((box) => {
      for (let press = 0; press < 3; press++) box.click();
    });
  await expect(status).toHaveText("Two.");
});
