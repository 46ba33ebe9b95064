import { command, cursor, figure, glanceAtTurn, keyTo, menuReady, screenOf, wantScreens } from "./support/battle.js";
import { expect, HELD, pause, partyTask, press, skirmish, test } from "./support/fixtures.js";

const turnOf = (seat) => screenOf(seat).locator(".jrpg-pointed");
const banner = (seat) => screenOf(seat).locator(".jrpg-banner");
const news = (seat) => screenOf(seat).locator(".jrpg-list");
const switchOn = (gm, name) => gm.run((key) => game.settings.set("jrpg-basic", key, true), name);

/** Presses Enter once for each place that the cursor should then be. */
async function enter(seat, ...stops) {
  for (const stop of stops) {
    await menuReady(seat);
    await seat.page.keyboard.press("Enter");
    await expect(cursor(seat)).toHaveAccessibleName(stop);
  }
}

async function attack(seat, weapon, target, dice) {
  await keyTo(seat, /^Attack/);
  await keyTo(seat, weapon);
  await seat.dice(dice);
  await keyTo(seat, target);
}

test("Enter alone pays out no purse and hits no ally, and the cursor goes back to where it was", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await wantScreens(p1);
  await gm.run(async () => {
    await t.actor("Slime C").update({ "system.loot.coins": "30" });
    await t.fight("Bram", "Slime C");
    await t.actor("Slime C").applyDamage(99);
  });
  await expect(news(p1)).toContainText(/gains 30 GP/);
  await expect(command(p1, "Split the purse")).toBeVisible();
  await menuReady(p1);
  await p1.page.keyboard.press("Enter");
  await p1.settled();
  await gm.settled();
  expect(await gm.run(() => t.party().system.gold)).toBe(30);

  await gm.run(async () => {
    await game.combat.delete();
    await t.actor("Slime A").toggleStatusEffect("flying");
    await t.fight("Bram", "Maro", "Slime A");
  });
  await expect(cursor(p1)).toHaveAccessibleName("Attack");
  await expect(command(p1, "Split the purse")).toHaveCount(0);
  const sword = /^Wooden Sword/;
  await enter(p1, sword, "Cancel");
  await expect(news(p1)).toContainText("out of reach");
  await enter(p1, sword, "Cancel", sword);
  expect(await gm.run(() => [t.hp("Maro"), t.cardOf("use")?.id])).toEqual([10, undefined]);

  await p1.page.keyboard.press("Escape");
  await keyTo(p1, /^Move/);
  await expect(cursor(p1)).toHaveAccessibleName("Engage");
  await p1.page.keyboard.press("Escape");
  await expect(cursor(p1)).toHaveAccessibleName("Move");
});

test("under lag two targets or two hotbar presses cast once, and arrows work in the area prompt", async ({
  gm,
  p1,
  host,
}) => {
  await skirmish(gm, p1);
  await wantScreens(p1);
  await gm.run(() => t.fight("Maro", "Slime A", "Slime B"));
  await keyTo(p1, /^Magic/);
  await keyTo(p1, /^Blaze 1/);
  await expect(cursor(p1)).toHaveAccessibleName(/^Slime A/);
  host.setLag(300);
  await p1.dice("2/20 1/6 1/6 2/20 1/6 1/6");
  for (const key of ["Enter", "ArrowDown", "Enter"]) await p1.page.keyboard.press(key);
  await expect(turnOf(p1)).toHaveText("Slime A");
  await gm.settled();
  expect(await gm.run(() => t.mana("Maro"))).toBe(5);
  host.setLag(0);

  await gm.run(async () => {
    await t.item("Maro", "blaze").update({ "system.target": "area" });
    await game.combat.nextRound();
  });
  await keyTo(p1, /^Magic/);
  await keyTo(p1, /^Blaze 1/);
  await expect(p1.prompt.getByLabel("Slime A")).toBeFocused();
  await p1.page.keyboard.press("ArrowDown");
  await expect(p1.prompt.getByLabel("Slime B")).toBeFocused();
  await p1.page.keyboard.press("Escape");

  await gm.run(() => game.combat.delete());
  await p1.run(async () => {
    const blaze = await t.item("Maro", "blaze").update({ "system.target": "foe" });
    Hooks.call("hotbarDrop", null, blaze.toDragData(), 1);
  });
  await p1.target("Slime C");
  const slot = host.hotbarSlot(p1.page, 1);
  await expect(slot.locator("img")).toBeVisible();
  await p1.dice("2/20 1/6 1/6 2/20 1/6 1/6");
  const { x, y } = await slot.boundingBox();
  await p1.page.mouse.click(x + 5, y + 5);
  await pause(slot, 250);
  await p1.page.mouse.click(x + 5, y + 5);
  await p1.settled();
  expect(await p1.run(() => t.mana("Maro"))).toBe(4);
});

test("Undo gives the turn back, and takes the message, the skipped turn and the morale offer with it @both", async ({
  gm,
  p1,
}) => {
  await skirmish(gm, p1);
  await wantScreens(gm, p1);
  await gm.run(async () => {
    await t.actor("Slime B").update({ "system.morale": 0 });
    await t.actor("Sela").toggleStatusEffect("bleeding");
    await t.fight("Slime B", "Sela", "Maro", "Slime A");
    await game.combat.update({ turn: 2 });
  });
  await keyTo(p1, /^Magic/);
  await keyTo(p1, /^Blaze 1/);
  await p1.dice("20/20 6/6 6/6");
  await keyTo(p1, /^Slime A/);
  await expect(turnOf(p1)).toHaveText("Slime B");
  await expect(screenOf(p1)).toContainText("Round 2");
  await expect(command(gm, "They flee")).toBeVisible();
  await expect(news(p1)).toContainText("Blaze");

  await press(p1.cards.filter({ hasText: "Blaze" }), "Undo");
  await expect(turnOf(p1)).toHaveText("Maro");
  await expect(screenOf(p1)).toContainText("Round 1");
  await expect(command(gm, "They flee")).toHaveCount(0);
  await expect(news(p1)).not.toContainText("Blaze");
  await expect(command(p1, "Magic")).not.toHaveClass(/is-dim/);
  await gm.settled();
  expect(await gm.run(() => t.hp("Sela"))).toBe(10);
  await press(screenOf(p1), "End turn");
  await expect(turnOf(p1)).toHaveText("Slime A");
});

test("a held attack shows, the GM applies it from the screen, and the turn then passes", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await wantScreens(gm, p1);
  await switchOn(gm, "confirmEffects");
  await gm.run(async () => {
    await t.actor("Slime A").update({ "system.hp.value": 1 });
    for (const name of ["Slime B", "Slime C"]) await t.actor(name).update({ "system.morale": 6 });
    await t.fight("Bram", "Slime A", "Slime B", "Slime C");
  });
  await attack(p1, /Wooden Sword/, /^Slime A/, "18/20 1/6");
  await expect(news(p1)).toContainText(/Wooden Sword.*Waiting for the GM/);
  await press(screenOf(gm), "Apply");
  await expect(cursor(p1)).toHaveAccessibleName("Cleave");
  await keyTo(p1, /^Cleave/);
  await p1.dice("18/20 1/6");
  await keyTo(p1, /^Slime B/);
  await expect(news(p1)).toContainText(/Slime B.*Waiting for the GM/);
  await press(screenOf(gm), "Apply");
  await expect(turnOf(p1)).toHaveText("Slime B");
});

test("a cleave that was passed up goes with its turn, from the menu and from its card", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await wantScreens(gm, p1);
  await gm.run(async () => {
    await t.actor("Slime A").update({ "system.hp.value": 1 });
    await t.fight("Bram", "Maro", "Slime A", "Slime B");
  });
  await attack(p1, /Wooden Sword/, /^Slime A/, "18/20 1/6");
  await expect(cursor(p1)).toHaveAccessibleName("Cleave");
  await keyTo(p1, /^End turn/);
  await expect(turnOf(p1)).toHaveText("Maro");
  await expect(cursor(p1)).toHaveAccessibleName("Attack");
  for (const { page } of [gm, p1]) await expect(page.getByRole("button", { name: "Cleave" })).toHaveCount(0);
});

test("spent commands are greyed and refused, and the GM can overrule", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await wantScreens(gm, p1);
  await gm.run(async () => {
    await t.equip("Maro", "hrim");
    await t.fight("Maro", "Slime A");
    await t.settled();
    await t.use("Maro", "hrim");
  });
  await expect(command(p1, "Attack")).toHaveClass(/is-dim/);
  await expect(cursor(p1)).toHaveAccessibleName("End turn");
  await keyTo(p1, /^Summon/);
  await keyTo(p1, /^Elemental/);
  await p1.warned("Maro has already acted");
  await glanceAtTurn(p1);
  await press(screenOf(p1), "End turn");

  await expect(turnOf(p1)).toHaveText("Hrim");
  await p1.dice("6/6");
  await keyTo(p1, /^Act$/);
  await expect(command(p1, /^Act$/)).toHaveClass(/is-dim/);
  await keyTo(p1, /^Act$/);
  await p1.warned("Hrim has already acted");
  await press(screenOf(gm), "Act");
  await expect(gm.prompt.getByRole("button", { name: "Cancel" })).toBeFocused();
  await press(gm.prompt, "Overrule");
  await gm.sees(() => game.messages.filter(({ system }) => system.request.action === "direct").length).toBe(2);
});

test("the screen tells how a fight really ended, and its forecast follows the rules", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await wantScreens(p1);
  await gm.run(() => t.fight("Bram", "Maro"));
  await expect(turnOf(p1)).toHaveText("Bram");
  await expect(banner(p1)).toHaveCount(0);
  await gm.run(() => game.combat.delete().then(() => t.fight("Bram", "Slime A")));
  await keyTo(p1, /^Move/);
  await keyTo(p1, /^Flee/);
  await expect(banner(p1)).toHaveText("The party has fled");
  await gm.run(async () => {
    await game.combat.delete();
    await t.settled();
    await t.fight("Bram", "Slime B");
    await t.actor("Slime B").toggleStatusEffect("fled");
  });
  await expect(banner(p1)).toContainText("The monsters have fled");

  await gm.run(async () => {
    await game.combat.delete();
    await Actor.implementation.create({ name: "Slime", type: "monster", system: { hitDice: 9 } });
  });
  await partyTask(gm, await gm.sheet("The Party"), "Fight!");
  await expect(command(gm, "Start")).toHaveClass(/is-dim/);
  await press(screenOf(gm), "Add a monster");
  await expect(gm.prompt.getByRole("button", { name: /^Slime\b/ })).toHaveCount(3);
  await gm.choose(/^Slime 9 HD/);
  await expect(screenOf(gm)).toContainText("From 10000 fights", { timeout: 60_000 });
  const figures = await screenOf(gm).locator(".jrpg-tiles").textContent();
  await gm.run(() => game.settings.set("jrpg-basic", "magicRules", "fudgeMagic"));
  await expect(screenOf(gm).locator(".jrpg-tiles")).not.toHaveText(figures);
  await gm.settled();
  await gm.page.evaluate(() => {
    const { Worker } = globalThis;
    t.forecasts = 0;
    globalThis.Worker = new Proxy(Worker, { construct: (Class, given) => (t.forecasts++, new Class(...given)) });
  });
  await switchOn(gm, "stunts");
  await gm.sees(() => t.forecasts).toBeGreaterThan(0);
});

test("formations show their bounds and distance, Move is short, and a foe closes on those who back away", async ({
  gm,
  p1,
}) => {
  await skirmish(gm, p1);
  await switchOn(gm, "formations");
  await wantScreens(gm, p1);
  await gm.run(async () => {
    await t.actor("Slime A").items.getName("Gum Up").delete();
    await t.fight("Bram", "Slime A", "Maro", "Sela");
  });
  await keyTo(p1, /^Move/);
  await expect(news(p1).locator(".jrpg-name")).toHaveText([
    "Change place",
    "Medium distance",
    "Long distance",
    "Go alone",
    "Flee",
  ]);
  await keyTo(p1, /^Medium distance/);
  await expect(screenOf(p1).locator(".is-party .jrpg-caption")).toHaveText("Medium distance");
  await keyTo(p1, /^End turn/);
  await expect(turnOf(gm)).toHaveText("Slime A");
  await press(screenOf(gm), "Move");
  await expect(command(gm, /^Close on/)).toBeVisible();
  await press(screenOf(gm), "Act for this monster");
  await expect(screenOf(p1).locator(".is-party .jrpg-caption")).toHaveText("Short distance");
  await gm.settled();
  expect(
    await gm.run(() => t.cardOf("auto").rolls.some((roll) => roll instanceof game.system.api.rolls.AttackRoll)),
  ).toBe(true);
});

test("a teamwork attack goes on the leader's turn and passes it, whoever acts last", async ({ gm, p1, p2 }) => {
  await skirmish(gm, p1, p2);
  await switchOn(gm, "teamwork");
  await wantScreens(p1, p2);
  await gm.run(() => t.fight("Sela", "Slime A", "Bram", "Slime B"));
  await figure(p1, "Bram").click(HELD);
  await p1.choose("Act now");
  await press(screenOf(p1), "Team");
  await press(screenOf(p1), /^Teamwork attack/);
  await expect(p1.card).toContainText("costs 1 Team point");

  await keyTo(p2, /^Move/);
  await keyTo(p2, /^Engage/);
  await keyTo(p2, /^Join/);
  await expect(turnOf(p2)).toHaveText("Slime A");
  await gm.run(() => game.combat.nextTurn());
  await expect(turnOf(p2)).toHaveText("Bram + Sela");
  await attack(p1, /Wooden Sword/, /^Slime A/, "2/20");
  await expect(command(p1, "Attack")).toHaveClass(/is-dim/);
  await menuReady(p1);
  await expect(turnOf(p2)).toHaveText("Bram + Sela");
  await attack(p2, /^Unarmed/, /^Slime A/, "2/20");
  await expect(turnOf(p1)).toHaveText("Slime B");
});

test("a screen shows what happened while it was still opening", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await wantScreens(p1);
  let hold;
  const held = new Promise((caught) => (hold = caught));
  await p1.intercept("**/shared/roster.hbs", hold);
  await gm.run(() => t.fight("Bram", "Slime C"));
  const template = await held;
  await gm.run(() => t.actor("Slime C").applyDamage(99));
  await p1.settled();
  await template.continue();
  await expect(banner(p1)).toHaveText("Victory!");
});

test("a fight that ends while a target is being picked asks for none", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await wantScreens(p1);
  await gm.run(() => t.fight("Bram", "Slime C"));
  await keyTo(p1, /^Attack/);
  await keyTo(p1, /^Wooden Sword/);
  await expect(news(p1)).toContainText("choose a target");
  await gm.run(() => t.actor("Slime C").applyDamage(99));
  await expect(banner(p1)).toHaveText("Victory!");
  await expect(news(p1)).not.toContainText("choose a target");
  await expect(screenOf(p1).locator(".is-blocked")).toHaveCount(0);
});
