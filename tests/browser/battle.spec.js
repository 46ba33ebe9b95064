import { cursor, figure, keyTo, screenOf, wantScreens } from "./support/battle.js";
import { expect, press, row, skirmish, test, windowNamed } from "./support/fixtures.js";

test("a player wins a fight by keyboard alone, while another watches @both", async ({ gm, p1, p2 }) => {
  await skirmish(gm, p1, p2);
  await wantScreens(p1, p2);
  await gm.run(async () => {
    for (const letter of "ABC") await t.actor(`Slime ${letter}`).update({ "system.hp.value": 3, "system.morale": 6 });
    await t.fight("Bram", "Maro", "Slime A", "Slime B", "Slime C", "Sela");
  });
  await keyTo(p1, /^Attack/);
  await expect(screenOf(p1).getByRole("button", { name: /Wooden Sword/ })).toBeFocused();
  await p1.page.keyboard.press("Escape");
  await expect(screenOf(p1).getByRole("button", { name: /Wooden Sword/ })).toHaveCount(0);
  await expect(screenOf(p2).getByRole("button", { name: "Attack" })).toHaveCount(0);

  await keyTo(p1, /^Attack/);
  await keyTo(p1, /Wooden Sword/);
  await p1.dice("18/20 4/6");
  await keyTo(p1, /^Slime A/);
  await expect(figure(p2, "Slime A")).toHaveClass(/is-out/);
  await expect(screenOf(p2).locator("[aria-live]")).toContainText("Slime A");
  await keyTo(p1, /^Cleave/);
  await p1.dice("18/20 4/6");
  await keyTo(p1, /^Slime C/);
  await expect(figure(p2, "Slime C")).toHaveClass(/is-out/);
  await keyTo(p1, /^End turn/);
  await expect(screenOf(p2).locator(".jrpg-pointed")).toHaveText("Maro");

  await keyTo(p1, /^Magic/);
  await keyTo(p1, /^Blaze 1/);
  await p1.dice("18/20 5/6 5/6");
  await keyTo(p1, /^Slime B/);
  await expect(figure(p2, "Slime B")).toHaveClass(/is-out/);
  await expect(screenOf(p2).locator(".jrpg-banner")).toHaveText(/Victory/);
  await expect(screenOf(p2).locator(".jrpg-list")).toContainText("XP");
  await expect(screenOf(p2).locator(".jrpg-member", { hasText: "Maro" })).toContainText("5");
});

test("with no canvas, the GM builds a fight, reads its forecast, starts it and acts for a monster @both", async ({
  join,
  p1,
  host,
}) => {
  const gm = await join("Gamemaster", { noCanvas: true });
  await gm.run(() => t.import("bram", "Player1"));
  await wantScreens(p1);
  await gm.page.click("#sidebar [data-tab=combat]");
  await press(gm.page.locator(".jrpg-toolbar:visible"), "Battle screen");
  await expect(screenOf(gm)).toContainText("Drag monsters in");
  await (await host.compendiumEntry(gm.page, "bestiary", "Slime")).dragTo(screenOf(gm).locator(".jrpg-stage"));
  await expect(screenOf(gm)).toContainText("From 10000 fights", { timeout: 30_000 });
  await expect(screenOf(gm).locator(".jrpg-tile").first()).toContainText(/Victory\s*\d+%\s*± /);
  await gm.run(() => foundry.applications.instances.get("compendium-bestiary")?.close());
  await gm.run(async () => {
    for (const combatant of game.combat.combatants)
      await combatant.update({ initiative: combatant.name === "Bram" ? 1 : 9 });
  });
  await press(screenOf(gm), "Start");
  await expect(figure(p1, "Slime")).toHaveClass(/is-acting/);
  await expect(figure(p1, "Slime").locator(".jrpg-bar")).toHaveCount(0);
  await press(screenOf(gm), "Act for this monster");
  await expect(screenOf(p1).locator("[aria-live]")).toContainText("Slime");
  await expect(screenOf(p1).getByRole("button", { name: "Attack" })).toBeVisible();
  await gm.sees(() => game.combat.flags["jrpg-basic"].clock.started.length).toBe(2);
  await gm.run(() => game.combat.delete());
  await expect(screenOf(p1)).toHaveCount(0);
  await gm.sees(() => game.scenes.contents.flatMap((scene) => scene.tokens.contents).length).toBe(0);
});

test("players see no hidden foe and no real name, and twelve against twelve fits a laptop", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await wantScreens(p1);
  await p1.page.setViewportSize({ width: 1366, height: 768 });
  await gm.run(async () => {
    const xorn = await t.import("xorn");
    await t.place(xorn, { name: "???" });
    await t.place(xorn, { name: "Lurker", hidden: true });
    for (let count = 1; count <= 8; count++) await t.place(game.actors.getName("Slime"), { name: `Ooze ${count}` });
    for (let count = 1; count <= 9; count++)
      await t.place(
        await t.import("wren", "Player2", { name: `Wren ${count}`, "prototypeToken.name": `Wren ${count}` }),
      );
    await t.fight(...game.scenes.active.tokens.map(({ name }) => name));
  });
  await expect(screenOf(p1).locator(".jrpg-figure")).toHaveCount(24);
  expect(await screenOf(p1).innerHTML()).not.toMatch(/xorn|Lurker/i);
  const boxes = await screenOf(p1)
    .locator(".jrpg-figure")
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  const overlap = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  expect(boxes.filter((a) => a.width < 60 || boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
  await expect(screenOf(p1)).toBeInViewport({ ratio: 1 });
});

test("a player arranges rows on the party sheet, and the cursor skips a covered foe and says why", async ({
  gm,
  p1,
}) => {
  await skirmish(gm, p1);
  await gm.run(async () => {
    await game.settings.set("jrpg-basic", "formations", true);
    await t.actor("Maro").update({ "system.variants.formations.slot": 7 });
    await t.actor("Slime A").update({ "system.variants.formations.slot": 1 });
    await t.actor("Slime B").update({ "system.variants.formations.slot": 4 });
  });
  const party = await p1.sheet("The Party");
  await party.getByRole("button", { name: "Formation" }).click();
  await press(party, "Place someone: Front 1");
  await p1.choose(/Bram/);
  await gm.sees(() => t.actor("Bram").system.variants.formations.slot).toBe(0);
  await p1.closeWindows();
  await wantScreens(p1);
  await gm.run(() => t.fight("Bram", "Maro", "Slime A", "Slime B"));
  await keyTo(p1, /^Attack/);
  await keyTo(p1, /Wooden Sword/);
  await expect(screenOf(p1).locator(".jrpg-list")).toContainText(/Slime B.*cover/);
  await expect(cursor(p1)).toHaveAccessibleName(/^Slime A/);
  await p1.page.keyboard.press("ArrowDown");
  await expect(cursor(p1)).toHaveAccessibleName(/^Maro/);
});

test("the Team gains a feat and a role, and a teamwork attack deals double", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await gm.run(() => game.settings.set("jrpg-basic", "teamwork", true));
  const [gmParty, party] = [await gm.sheet("The Party"), await p1.sheet("The Party")];
  for (const sheet of [gmParty, party]) await sheet.getByRole("button", { name: "Team", exact: true }).click();
  await press(gmParty, "Award Team XP");
  await gm.choose(/Challenging/);
  await press(party, "Choose: Glory of Battle");
  await press(party, "Role: Bram");
  await p1.choose(/Wall/);
  await expect(row(party, "Bram")).toContainText("+2 AC");
  await p1.closeWindows();
  await wantScreens(p1);
  await gm.run(() => t.fight("Bram", "Slime A", "Maro"));
  await press(screenOf(p1), "Team");
  await press(screenOf(p1), /^Teamwork attack/);
  await expect(windowNamed(p1, "Battle screen")).toContainText("Team points 4");
  await press(screenOf(p1), "Attack");
  await press(screenOf(p1), /Wooden Sword/);
  await p1.dice("18/20 1/6");
  await figure(p1, "Slime A").click();
  await gm.sees(() => t.hp("Slime A")).toBe(2);
});

test("modules hear of each action and undo, but only where its result may be seen", async ({ gm, p1, p2 }) => {
  await skirmish(gm, p1, p2);
  for (const seat of [gm, p2]) {
    await seat.run(() => {
      t.heard = [];
      for (const hook of ["done", "undone"])
        Hooks.on(`jrpg-basic.${hook}`, ({ system }) => t.heard.push(`${hook} ${system.request.action}`));
    });
  }
  await p1.run(async () => {
    await (await t.actor("Bram").applyDamage(1)).undo();
    await t.setMode("gm");
    await t.actor("Bram").rollCheck("str");
  });
  await gm.sees(() => t.heard).toEqual(["done damage", "undone damage", "done check"]);
  await p2.sees(() => t.heard).toEqual(["done damage", "undone damage"]);
});

test("api.forecast repeats for a seed, and refuses too many fights", async ({ gm }) => {
  const [first, second, refused] = await gm.run(async () => {
    const { api } = game.system;
    const [bram, slime] = [await t.import("bram"), await api.find("slime")];
    const run = (runs) => api.forecast({ party: [bram], foes: [slime, slime], runs, seed: 4 });
    return [await run(600), await run(600), await run(1_000_001).catch(({ message }) => message)];
  });
  expect(first).toEqual(second);
  expect(first.winRate).toBeGreaterThan(0.5);
  expect(refused).toMatch(/1 to 1000000 fights/);
});
