import { expect, press, skirmish, test, type } from "./support/fixtures.js";

test("rolls keep their class and verdict through the build and a reload @both", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await p1.dice("20/20 6/6 20/20 1/6 1/20 1/6 1/6");
  await p1.run(async () => {
    await t.actor("Maro").rollCheck("con");
    await t.actor("Maro").rollSkill("climb", { modifier: 1 });
    await t.use("Maro", "knife", ["Slime A"]);
    await t.use("Maro", "blaze", ["Slime B"]);
  });
  await p1.reload();
  expect(
    await p1.run(() =>
      game.messages.contents.flatMap(({ rolls }) => rolls).map((roll) => `${roll.constructor.name} ${roll.success}`),
    ),
  ).toEqual([
    "CheckRoll true",
    "SkillRoll false",
    "AttackRoll true",
    "DamageRoll undefined",
    "SpellRoll false",
    "DamageRoll undefined",
  ]);
});

test("private, blind and self rolls show nothing to those not entitled, nor do their follow-ups @both", async ({
  gm,
  p1,
  p2,
}) => {
  await skirmish(gm, p1, p2);
  for (const [mode, entitled] of [
    ["gm", [gm, p1]],
    ["blind", [gm]],
    ["self", [p1]],
  ]) {
    await gm.run(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => null));
    await p1.run((wanted) => t.setMode(wanted), mode);
    await p1.dice("13/20 1/6 15/20 1/6");
    await p1.run(() => t.use("Maro", "knife", ["Slime A"]));
    await p1.run(() => t.use("Maro", "knife"));
    const applier = entitled.at(-1);
    await applier.run(() => t.setMode("public"));
    await applier.target("Slime B");
    await press(applier.card, "Apply");
    await expect(applier.card).toContainText(/Slime B.*Applied/s);
    for (const seat of [gm, p1, p2]) {
      await seat.sees(() => game.messages.filter(({ system }) => system.status === "done").length).toBe(3);
      if (entitled.includes(seat)) await expect(seat.cards.first()).toContainText(/13.*Slime A\s+Hit/s);
      else {
        await expect(seat.cards.first()).toContainText("hidden from you");
        const html = await seat.page
          .locator("#chat .message-content")
          .evaluateAll((cards) => cards.map((card) => card.innerHTML).join());
        expect(html).not.toMatch(/\d|Hit|Slime|button/);
      }
    }
  }
});

test("a renamed or hidden monster keeps its name, picture and numbers off players' cards", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await gm.run(async () => {
    const golem = await t.import("slag-golem");
    await t.place(golem, { name: "Shape", texture: { src: t.actor("Maro").img } });
    await t.place(golem, { name: "Lurker", hidden: true });
    t.dice("6/20 6/20");
    await t.actor("Shape").items.contents[0].use({ targets: [t.token("Bram")] });
    await t.actor("Lurker").items.contents[0].use({ targets: [t.token("Bram")] });
    await t.actor("Lurker").applyDamage(1);
  });
  await p1.dice("19/20 4/6");
  await p1.run(() => t.use("Maro", "knife", ["Shape"]));
  await expect(p1.card).toContainText("Applied");
  await expect(p1.cards).toHaveCount(3);
  const html = await p1.cards.evaluateAll((cards) => cards.map((card) => card.innerHTML).join());
  expect(html).toContain("Shape");
  expect(html).not.toMatch(/Lurker|Golem|rock-golem|hit dice|1d20\+4|\b15\b/);
  expect(html).not.toContain(await gm.run(() => game.actors.getName("Slag Golem").img));
  await expect(gm.cards.nth(1)).toContainText(/Lurker.*1d20\+4/s);
});

test("old cards outlive everything on them, and say why a button no longer works", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await p1.dice("15/20 2/6");
  await p1.run(() => t.use("Maro", "knife", ["Slime A"]));
  await p1.run(() => t.use("Maro", "knife"));
  await p1.page.close();
  await gm.run(async () => {
    await t.actor("Maro").delete();
    await game.scenes.active.delete();
    await game.users.getName("Player1").delete();
  });
  await gm.reload();
  await expect(gm.cards.first()).toContainText(/Knife.*Slime A\s+Hit\s+2/s);
  await press(gm.cards.first(), "Undo");
  await gm.warned("no longer exists");
  await press(gm.card, "Apply");
  await gm.warned("no longer exists");
});

test("a popped-out log's buttons work once, and both copies agree", async ({ gm, p1, host }) => {
  await skirmish(gm, p1);
  await p1.run(() => t.actor("Maro").applyDamage(3));
  const popout = await host.popOutChat(p1.page);
  await press(popout, "Undo");
  for (const copy of [popout, p1.card]) await expect(copy).toContainText("Undone");
  expect(await p1.run(() => t.hp("Maro"))).toBe(10);
});

test("users' names stay text in sheets, cards, prompts, tooltips, warnings and macros", async ({ gm, p1, host }) => {
  const NAME = `Bo's "Big" <b>Axe</b> & Co`;
  await skirmish(gm, p1);
  const sheet = await p1.sheet("Maro");
  await p1.run(
    (name) => Promise.all(["blaze", "wand"].map((id) => t.item("Maro", id).update({ name }))).then(() => null),
    NAME,
  );
  await type(sheet, "name", NAME);
  await type(sheet, "system.gold", "3");
  await type(sheet, "system.mana.value", "1");
  await p1
    .sees(() => game.actors.contents.flatMap(({ name, system }) => (system.mana?.value === 1 ? name : [])))
    .toEqual([NAME]);
  await p1.target("Slime A");
  await press(sheet, `Cast: ${NAME}`);
  await expect(p1.card).toContainText("Applied");
  await expect(p1.card.locator(".jrpg-title")).toHaveText(NAME);
  await press(sheet, `Cast: ${NAME}`);
  await p1.warned(`${NAME} needs 1 mana`);
  await press(sheet, `More for ${NAME}`);
  await expect(p1.prompt.locator(".window-title")).toHaveText(NAME);
  await p1.choose("Add to the hotbar");
  await host.hotbarSlot(p1.page, 1).getByRole("img").click();
  await p1.warned(`${NAME} needs 1 mana`);
  await expect(p1.page.locator("b", { hasText: "Axe" })).toHaveCount(0);
});

test("a v13 world opens on v14 with its effects, privacy and cards intact @sweep", async ({ host, join }) => {
  await host.start(13);
  const [gm, p1] = [await join("Gamemaster"), await join("Player1")];
  await skirmish(gm, p1);
  await gm.run(async () => {
    await t
      .actor("Maro")
      .createEmbeddedDocuments("ActiveEffect", [
        { name: "Ward", changes: [{ key: "system.ac", mode: 2, value: "2" }] },
      ]);
    await t.setMode("gm");
    await t.actor("Maro").rollCheck("str");
    await t.actor("Slime A").applyDamage(99);
  });
  for (const seat of [gm, p1]) await seat.page.close();
  await host.start(14);
  const [laterGM, later] = [await join("Gamemaster"), await join("Player1")];
  expect(await later.run(() => t.actor("Maro").system.ac)).toBe(12);
  await expect(later.card).toContainText("hidden from you");
  await laterGM.undo();
  await later.sees(() => [t.hp("Slime A"), t.actor("Slime A").statuses.size]).toEqual([10, 0]);
});
