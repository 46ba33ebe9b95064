import { expect, partyTask, press, row, skirmish, test, type } from "./support/fixtures.js";

const succeeds = (seat, code, argument) => seat.run(`async (value) => (await (${code})(value)) !== null`, argument);

test("a player hires only those on offer, and trades only in the town that the party is in and can see", async ({
  gm,
  p1,
}) => {
  await skirmish(gm, p1);
  await gm.run(async () => {
    for (const [name, level] of Object.entries({ Spy: 0, Stranger: 1, Porter: 2 }))
      await Actor.implementation.create({ name, type: "retainer", ownership: { default: level } });
    for (const [name, level] of Object.entries({ Lair: 0, Afar: 1, Home: 1 })) {
      await Actor.implementation.create({ name, type: "town", ownership: { default: level } });
      await t.give(name, "torch");
    }
    await t.party().update({ "system.town": t.actor("Lair").uuid });
  });
  await p1.sees(() => t.party().system.town).not.toBe("");
  const hire = (name) => t.actor("Bram").system.hire(t.actor(name));
  for (const name of ["Spy", "Stranger"]) {
    expect(await succeeds(p1, hire, name)).toBe(false);
    await p1.warned("hire only");
  }
  const bram = await p1.sheet("Bram");
  await press(bram, "Retainers");
  await press(bram, "Hire");
  await expect(p1.prompt.getByRole("button", { name: /Spy|Stranger|Porter/ })).toHaveText(["Porter"]);
  await p1.choose("Porter");
  await p1.sees(() => ["Spy", "Stranger", "Porter"].map((name) => t.actor(name).isOwner)).toEqual([false, false, true]);

  const buy = (name) => t.actor(name).system.buy(t.item(name, "torch"), t.actor("Bram"));
  expect(await succeeds(p1, buy, "Lair")).toBe(false);
  await p1.warned("permission");
  await gm.run(() => t.party().update({ "system.town": t.actor("Home").uuid }));
  await p1.sees(() => t.party().system.town === t.actor("Home").uuid).toBe(true);
  expect(await succeeds(p1, buy, "Afar")).toBe(false);
  await p1.warned("not in Afar");
  expect(await succeeds(p1, buy, "Home")).toBe(true);
});

test("a private Stealth roll shows nothing until the GM applies it, and a group's conceals those who pass", async ({
  gm,
  p1,
}) => {
  await skirmish(gm, p1);
  const positions = () => ["Maro", "Bram", "Sela"].map((name) => t.actor(name).system.fight.position);
  for (const mode of ["gm", "blind"]) {
    await p1.run((wanted) => t.setMode(wanted), mode);
    await p1.dice("1/6");
    await p1.run(() => t.actor("Bram").rollSkill("stealth"));
    expect(await p1.run(positions)).toEqual(["range", "range", "range"]);
    await press(gm.card, "Apply");
    await p1.sees(positions).toEqual(["range", "concealed", "range"]);
    await gm.undo();
    await p1.sees(positions).toEqual(["range", "range", "range"]);
  }
  await gm.dice("1/6 6/6 1/6");
  await partyTask(gm, await gm.sheet("The Party"), "Group skill");
  await gm.choose("Stealth");
  await p1.sees(positions).toEqual(["concealed", "range", "concealed"]);
});

test("a character that no player may see is not in the party, and the GM's preparation posts nothing public", async ({
  gm,
  p1,
}) => {
  await skirmish(gm, p1);
  await gm.run(async () => {
    await t.import("wren");
    await t.actor("Sela").update({ "ownership.default": 0 });
    await game.system.api.endSession({ xp: 300 });
  });
  expect(await gm.run(() => ["Wren", "Sela"].map((name) => t.actor(name).system.xp))).toEqual([0, 100]);
  const party = await p1.sheet("The Party");
  await expect(row(party, "Sela")).toHaveText(/^\s*Sela\s*$/);
  await expect(party).not.toContainText("Wren");

  await type(await gm.sheet("Wren"), "system.gold", "500");
  await expect(gm.card).toContainText("Wren");
  await p1.sees(() => t.actor("Wren").system.gold).toBe(500);
  expect(await p1.page.locator("#chat").innerHTML()).not.toContain("Wren");
  await gm.closeWindows();
  await press(await gm.sheet("The Party"), "Add to the party: Wren");
  await expect(row(party, "Wren")).toContainText("500 GP");
});

test("hidden retainers, monsters and their summons appear on no player's screen or card @both", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await p1.run(() => game.settings.set("jrpg-basic", "battleScreen", true));
  await gm.run(async () => {
    const spy = await Actor.implementation.create({ name: "Spy", type: "retainer", ownership: { default: 2 } });
    await t.place(spy, { hidden: true });
    await t.token("Slime B").update({ hidden: true });
    await t.token("Slime C").update({ hidden: true });
    await t.give("Slime B", "hrim");
    await t.actor("Slime C").toggleStatusEffect("asleep");
    await t.fight("Bram", "Slime C", "Slime B", "Spy", "Slime A");
    await game.combat.nextTurn();
    await t.settled();
  });
  await expect(gm.card).toContainText("Loses the turn");
  await expect(p1.cards).toHaveCount(0);
  await gm.run(async () => {
    await t.use("Slime B", "hrim");
    await t.actor("Spy").applyDamage(1);
    await t.actor("Spy").rollCheck("str");
  });
  await expect(p1.card).toContainText("Something stirs");
  await p1.settled();
  await expect(p1.page.locator(".jrpg-battle .jrpg-figure")).toHaveCount(2);
  for (const place of ["#chat", ".jrpg-battle"])
    expect(await p1.page.locator(place).innerHTML()).not.toMatch(/Spy|Hrim|Slime [BC]|Loses|Arrives/i);
  expect(await succeeds(p1, () => t.use("Bram", "wooden-sword", ["Slime B"]))).toBe(false);
});
