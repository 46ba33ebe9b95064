import { command, figure, keyTo, screenOf } from "./support/battle.js";
import { expect, pause, press, test, type } from "./support/fixtures.js";
import { setShow, showOver, staged, stagedFight } from "./support/show.js";

const sprite = (seat, name) => figure(seat, name).locator(".jrpg-strip");
const motions = () => document.querySelector(".jrpg-battle").getAnimations({ subtree: true }).length;

for (const [motion, isOn] of [
  ["normal", true],
  ["off", false],
]) {
  test(`with the show ${isOn ? "on" : "off"}, a fight by keyboard comes to the same result`, async ({
    gm,
    p1,
    host,
  }) => {
    await stagedFight(gm, p1, { motion, sounds: isOn, music: isOn });
    await gm.run(async () => {
      await t.actor("Maro").update({ "system.xp": 1950 });
      await t.actor("Slime A").update({ "system.defenses.weak": ["fire"], "system.gold": 7 });
      await t.give("Slime A", "healing-potion");
      for (const letter of "ABC")
        await t
          .actor(`Slime ${letter}`)
          .update({ "system.morale": 6, "system.loot": { coins: "", table: "", chance: 0 } });
    });
    host.setLag(300);
    await p1.dice("18/20 2/6 2/6");
    for (const name of [/^Magic/, /^Blaze 1/, /^Slime A/]) await keyTo(p1, name);
    await expect(screenOf(p1).locator(".jrpg-list")).toContainText(
      "Maro casts Blaze. Slime A takes 14 damage. That is its weakness! Slime A is defeated!",
    );
    host.setLag(0);
    await expect(screenOf(p1).locator(".jrpg-commands")).toContainText("Bram");
    await p1.dice("1/20");
    for (const name of [/^Attack/, /^Wooden Sword/, /^Slime B/]) await keyTo(p1, name);
    await expect(screenOf(p1).locator(".jrpg-commands")).toContainText("It is Sela's turn.");
    await showOver(p1);
    await gm.run(async () => {
      for (const letter of "BC") await t.actor(`Slime ${letter}`).applyDamage(10);
    });
    const results = screenOf(p1).locator(".jrpg-results");
    await expect(results).toContainText(/Victory!\s*Gold 7\s*XP 307\s*Loot\s*Healing Potion\s*Ready to level up.*Maro/);
    const seen = await staged(p1);
    await expect(results).toHaveCSS("opacity", "1");
    await expect(results.locator("[data-shown]")).toHaveCount(0);
    await expect(figure(p1, "Maro")).toHaveClass(/is-victory/);
    await expect(sprite(p1, "Slime A")).toHaveCSS("opacity", "0");
    await gm.settled();
    expect(await gm.run(() => [t.mana("Maro"), t.hp("Bram"), t.party().system.gold, t.party().system.xp])).toEqual([
      5, 10, 7, 307,
    ]);

    const heard = await p1.run(() => t.heard);
    if (isOn) {
      expect(seen.slice(0, 6)).toEqual(["wipe", "Maro casts Blaze", "charge", "fire", "14 Weak!", "dissolve"]);
      expect(seen).toEqual(expect.arrayContaining(["Bram attacks with Wooden Sword", "Miss"]));
      const sounds = ["cursor", "confirm", "charge", "fire", "dissolve", "swing", "miss", "coins"].map(
        (name) => `interface:${name}`,
      );
      expect(heard).toEqual(expect.arrayContaining([...sounds, "music:battle", "music:victory"]));
    } else {
      expect(seen).toEqual(expect.arrayContaining(["14 Weak!", "Miss"]));
      expect([seen.filter((what) => /wipe|fire|casts/.test(what)), heard, await p1.run(motions)]).toEqual([[], [], 0]);
    }
  });
}

test("homebrew gets its effects from its data, and a summon makes an entrance", async ({ gm, p1 }) => {
  await stagedFight(gm, p1, { motion: "fast" });
  await gm.run(async () => {
    const brew = (name, target, ...effects) => ({
      name,
      type: "consumable",
      system: { identifier: name, target, effects },
    });
    await t
      .actor("Maro")
      .createEmbeddedDocuments("Item", [
        brew("sour", "foe", { type: "damage", formula: "4", damageType: "acid" }),
        brew("hex", "foe", { type: "condition", condition: "blinded" }),
        brew("vim", "ally", { type: "modifiers", modifiers: [{ stat: "attack", value: 1 }] }),
        brew("balm", "ally", { type: "heal", formula: "2" }),
        { name: "bow", type: "weapon", system: { identifier: "bow", damage: "1", properties: ["ranged"] } },
      ]);
    await t.actor("Slime A").update({ "system.defenses": { resist: ["acid"], weak: [], immune: [] } });
    await t.actor("Bram").update({ "system.hp.value": 3 });
    await t.equip("Maro", "hrim");
  });
  await staged(p1);
  await expect(figure(p1, "Bram")).toHaveClass(/is-weak/);
  for (const [item, target, shown] of [
    ["sour", "Slime A", ["acid", "2 Resisted"]],
    ["hex", "Slime A", ["bane", "Blinded"]],
    ["vim", "Bram", ["boon", "vim"]],
    ["balm", "Bram", ["heal", "+2"]],
    ["bow", "Slime B", ["arrow", "pierce"]],
    ["hrim", "Maro", ["Maro summons Hrim", "summon"]],
  ]) {
    await gm.dice("20/20");
    await gm.run(([used, aim]) => t.use("Maro", used, [aim], { force: true }), [item, target]);
    expect(await staged(p1)).toEqual(expect.arrayContaining(shown));
  }
  await expect(figure(p1, "Slime A").locator(".jrpg-marks img")).toHaveCount(1);
  await expect(sprite(p1, "Hrim").locator("img")).toHaveAttribute("src", /sheets\/hrim/);
  await expect(sprite(p1, "Hrim")).toHaveCSS("opacity", "1");
});

test("the show catches up, flashes no faster for it, and gives way to an Undo, a reload and a hidden window", async ({
  gm,
  p1,
}) => {
  await stagedFight(gm, p1, { motion: "fast" });
  await staged(p1);
  await p1.run(() => {
    t.flashes = [];
    const { animate } = Element.prototype;
    Element.prototype.animate = function (frames, timing) {
      if (frames.filter?.[0].startsWith("brightness")) t.flashes.push(performance.now());
      return animate.call(this, frames, timing);
    };
  });
  await gm.run(() => Promise.all(Array.from({ length: 9 }, () => t.actor("Slime A").applyDamage(1))).then(() => null));
  await showOver(p1);
  const flashes = await p1.run(() => t.flashes);
  expect(flashes.length).toBeGreaterThan(1);
  expect(flashes.slice(1).filter((time, at) => time - flashes[at] < 1000 / 3)).toEqual([]);

  await setShow(p1, { motion: "slow" });
  await p1.run(() =>
    Hooks.once("jrpg-basic.undone", () =>
      setTimeout(() => (t.left = document.querySelectorAll(".is-playing, .jrpg-overlay > *").length)),
    ),
  );
  await gm.run(async () => (await t.actor("Bram").applyDamage(4)).undo());
  await p1.sees(() => t.left).toBe(0);

  await gm.run(() => t.actor("Slime A").applyDamage(1));
  await p1.reload();
  await expect(sprite(p1, "Slime A")).toHaveCSS("opacity", "0");
  await expect(screenOf(p1).locator(".jrpg-overlay > *")).toHaveCount(0);
});

test("each blow has its own weapon, and those who flee or depart are seen to go", async ({ gm, p1 }) => {
  await stagedFight(gm, p1, { motion: "fast" });
  await gm.run(async () => {
    const natural = (name, more) => ({
      name,
      type: "weapon",
      system: { damage: "1", routine: 2, properties: ["natural", ...more] },
    });
    await t.actor("Slime A").createEmbeddedDocuments("Item", [natural("Slap", []), natural("Spit", ["ranged"])]);
    const doom = { identifier: "doom", target: "foe", effects: [{ type: "namedCondition", name: "Doomed" }] };
    await t.actor("Maro").createEmbeddedDocuments("Item", [{ name: "Doom", type: "consumable", system: doom }]);
    await t.equip("Maro", "hrim");
    await t.use("Maro", "hrim");
  });
  await press(screenOf(p1), "Fill the window");
  await press(await gm.sheet("The Party"), "Battle screen");
  await staged(p1);
  await gm.dice("20/20 20/20");
  await figure(gm, "Slime A").click();
  await gm.choose("Act now");
  for (const name of [/^Attack/, /^Slap/, /^Maro/]) await keyTo(gm, name);
  await expect(screenOf(p1).locator(".jrpg-list")).toContainText("Slime A attacks with Slap, Spit.");
  expect(await staged(p1)).toEqual(expect.arrayContaining(["claw", "arrow", "pierce"]));

  await gm.dice("20/20");
  await gm.run(() => t.use("Maro", "doom", ["Slime B"], { force: true }));
  expect(await staged(p1)).toContain("bane");
  await expect(figure(p1, "Slime B")).toHaveAccessibleName(/Doomed/);

  await gm.run(async () => {
    await t.actor("Hrim").update({ "system.dice": [1] });
    await t.actor("Hrim").applyDamage(5);
  });
  expect(await staged(p1)).toEqual(expect.arrayContaining(["5", "dissolve"]));
  await expect(screenOf(p1).locator(".jrpg-list")).toContainText("Hrim departs.");
  await expect(figure(p1, "Hrim")).toHaveCount(0);

  await setShow(p1, { sounds: true });
  await gm.dice("20/20");
  await press(await gm.sheet("Bram"), "Flee");
  await expect(figure(p1, "Bram")).toHaveClass(/is-gone/);
  await p1.sees(() => t.heard).toContain("interface:flee");

  await p1.closeWindows();
  await press(await p1.sheet("The Party"), "Battle screen");
  await press(screenOf(p1), "Fill the window");
  await expect.poll(async () => (await screenOf(p1).boundingBox()).width).toBe(1040);
});

test("a minimised screen draws and plays nothing, and reduced motion stills it", async ({ gm, p1 }) => {
  await stagedFight(gm, p1);
  await staged(p1);
  await p1.run(async () => {
    t.screen = [...foundry.applications.instances.values()].find((app) => app.element.matches(".jrpg-battle"));
    await t.screen.minimize();
    t.redraws = 0;
    Hooks.on("renderBattleScreen", () => t.redraws++);
  });
  await gm.run(() => t.actor("Slime A").applyDamage(10));
  expect([await staged(p1), await p1.run(() => t.redraws), await p1.run(motions)]).toEqual([[], 0, 0]);
  await p1.page.emulateMedia({ reducedMotion: "reduce" });
  await p1.run(() => t.screen.maximize());
  await expect(figure(p1, "Slime A")).toHaveClass(/is-gone/);
  await gm.run(() => t.actor("Bram").applyDamage(2));
  expect([await staged(p1), await p1.run(motions)]).toEqual([["2"], 0]);
});

test("the show gives away no hidden monster, disguise or private roll", async ({ gm, p1 }) => {
  await stagedFight(gm, p1, { music: true });
  await press(screenOf(p1), "Fill the window");
  await gm.run(async () => {
    const lurker = await t.place(await t.import("pyre-hatchling"), { name: "Lurker", hidden: true });
    const chest = await t.place(await t.import("comet-wyrm"), { name: "Statue", texture: { src: "icons/statue.png" } });
    const data = [lurker, chest].map(({ id, parent, actorId, hidden }) => ({
      tokenId: id,
      sceneId: parent.id,
      actorId,
      hidden,
      initiative: 0,
    }));
    await game.combat.createEmbeddedDocuments("Combatant", data);
    await t
      .actor("Slime C")
      .createEmbeddedDocuments("ActiveEffect", [{ name: "Secretly the king", statuses: ["poisoned"] }]);
  });
  await staged(p1);
  await gm.dice("20/20");
  await gm.run(() =>
    t
      .actor("Lurker")
      .items.find((item) => item.type === "weapon")
      .use({ targets: [t.actor("Bram")], force: true }),
  );
  expect((await staged(p1)).join()).not.toMatch(/Lurker|Bite|claw/);
  await gm.run(async () => {
    await t.setMode("gm");
    await t.use("Maro", "blaze", ["Slime B"], { force: true });
  });
  expect((await staged(p1)).join()).not.toMatch(/Blaze|fire/);
  await expect(sprite(p1, "Statue").locator("img")).toHaveAttribute("src", "icons/statue.png");
  await expect(figure(p1, "Slime C")).toHaveAccessibleName("Slime C, At range, Poisoned");
  const lurker = await gm.run(() => /(\w+)\.png/.exec(t.actor("Lurker").img)[1]);
  expect(await screenOf(p1).innerHTML()).not.toMatch(new RegExp(`${lurker}|Lurker`));
  expect(await p1.run(() => t.heard)).toEqual(["music:battle"]);
});

for (const [width, height] of [
  [820, 1100],
  [1024, 768],
  [1366, 650],
]) {
  test.describe(`on a touch screen of ${width} by ${height}`, () => {
    test("the fight fits, fills the window, and takes a modifier and shows its breakdown by taps", async ({
      gm,
      join,
    }) => {
      const p1 = await join("Player1", { device: { viewport: { width, height }, hasTouch: true } });
      await stagedFight(gm, p1);
      const screen = screenOf(p1);
      const tap = (name) => screen.getByRole("button", { name }).first().tap();
      const clipped = () =>
        [...document.querySelectorAll(".jrpg-battle .jrpg-panel")].filter(
          (panel) => panel.scrollWidth > panel.clientWidth,
        ).length;
      await expect(screen).toBeInViewport({ ratio: 1 });
      expect(await p1.run(clipped)).toBe(0);
      for (const name of ["Ask for modifiers", "Magic", "Blaze"]) await tap(name);
      await expect(screen.locator(".jrpg-list")).toContainText("+4 = level 1 + INT 3");
      await p1.dice("10/20 1/6 1/6");
      await figure(p1, "Slime B").tap();
      await type(p1.prompt, "modifier", "+5");
      await screen.getByText("How it was rolled").tap();
      await expect(screen.locator(".jrpg-list")).toContainText(/spell check 19: \[10\] \+9 = /);
      const usual = await screen.boundingBox();
      await tap("Fill the window");
      await expect.poll(() => screen.boundingBox()).toEqual({ x: 0, y: 0, width, height });
      // Any sooner would be a double tap, which counts once.
      await pause(screen, 600);
      await tap("Fill the window");
      await expect.poll(() => screen.boundingBox()).toEqual(usual);
      await expect(command(p1, "Attack")).toBeInViewport({ ratio: 1 });
    });
  });
}
