import { expect, press, row, skirmish, test } from "./support/fixtures.js";

const applied = (seat, pattern) => expect(seat.card).toContainText(new RegExp(`${pattern.source}.*Applied`, "s"));

test("six classes and a summon fight three rounds by clicks @both", async ({ gm, p1, p2 }) => {
  await gm.run(async () => {
    const owners = {
      maro: "Player1",
      bram: "Player1",
      wren: "Player1",
      sela: "Player2",
      corin: "Player2",
      lian: "Player2",
    };
    for (const [hero, owner] of Object.entries(owners))
      await t.place(await t.import(hero, owner, { "system.hp": { value: 30, max: 30 } }));
    await t.equip("Maro", "hrim");
    await t.equip("Corin", "frost");
    const slime = await t.import("slime");
    for (const [name, hp] of [
      ["Slime A", 1],
      ["Slime B", 1],
      ["Slime C", 90],
      ["Slime D", 90],
    ])
      await t.place(slime, { name, hp });
    await t.fight("Maro", "Bram", "Wren", "Sela", "Corin", "Lian", "Slime A", "Slime B", "Slime C", "Slime D");
  });
  await p2.sees(() => t.actor("Lian").system.fight.combat).not.toBe("");
  const turn = async (seat, name, dice, button, ...choices) => {
    await seat.closeWindows();
    await seat.dice(dice);
    await press(await seat.sheet(name), button);
    for (const choice of choices) await seat.choose(choice);
  };

  await turn(p1, "Maro", "8/8 7/8 6/8 4/8 4/8 2/8 1/8", "Summon: Hrim");
  await applied(p1, /Arrives\s*8764421/);
  expect(await p2.run(() => [game.combat.turns[1].name, t.token("Hrim").elevation])).toEqual(["Hrim", 0]);
  await turn(p1, "Maro", "4/6", "Act: Hrim");
  // The next dice must not be set until these have been thrown.
  await expect(p1.card.getByRole("button", { name: "Elemental" })).toBeVisible();
  await p1.dice("15/20 2/6 2/6 2/6");
  await press(p1.card, "Elemental");
  await p1.choose("Slime C");
  await applied(p1, /Slime C\s+Hit\s+6/);

  await turn(p1, "Bram", "", "Guard an ally", "Maro");
  await applied(p1, /Guards Maro/);
  await gm.dice("1/6 1/6");
  await turn(p1, "Bram", "15/20 3/6", /^Attack: (?!Unarmed)/, "Slime A");
  await expect(p1.page.locator("#chat").getByRole("button", { name: "Cleave" })).toBeVisible();
  await p1.dice("15/20 3/6");
  await press(p1.page.locator("#chat"), "Cleave");
  await p1.choose("Slime B");
  await expect(gm.card).toContainText(/Morale.*Slime C\s+Holds/s);
  await expect(p1.card).toContainText("hidden from you");
  await turn(p1, "Wren", "1/6", /^Stealth/);
  await applied(p1, /Concealed/);
  await turn(p2, "Corin", "15/20 5/8", "Cast: Frost", "Slime D");
  await applied(p2, /Chilled/);
  await turn(p2, "Lian", "15/20 2/4 15/20 2/4", "Attack: Unarmed", "Slime C");
  await applied(p2, /Hit.*Hit/);

  await gm.page.click("#sidebar [data-tab=combat]");
  await gm.run(() => game.combat.nextRound());
  await expect(p1.card).toContainText("Round 2");
  await p1.sees(() => t.mana("Maro")).toBe(4);
  await gm.target("Lian");
  await gm.dice("1/20 4/6 20/20 4/4");
  await press(gm.page, "Monsters attack");
  await applied(p2, /Slime C → Lian\s+Miss.*Lian → Slime C\s+Counterattack.*Slime D → Lian\s+Hit\s+4/);
  await turn(p2, "Sela", "1/8", "Cast: Cure", "Lian");
  await applied(p2, /Lian\s+Healed/);
  await turn(p1, "Wren", "15/20 1/6 1/6", /^Attack: (?!Unarmed)/, "Slime D");
  await applied(p1, /Surprise!/);

  await gm.run(() => game.combat.nextRound());
  await expect(p1.card).toContainText("Round 3");
  await p1.sees(() => t.mana("Maro")).toBe(3);
  await gm.dice("20/20 3/4");
  await gm.run(() => t.actor("Slime C").attack({ targets: [t.token("Hrim")] }));
  await p1.sees(() => t.actor("Hrim").system.dice).toEqual([8, 7, 6, 4, 1, 2, 1]);
  await expect(p2.card.locator("button")).toHaveCount(0);
  await p1.card.getByRole("button", { name: "1", exact: true }).click();
  await p1
    .sees(() => [t.actor("Hrim").system.dice, t.item("Maro", "hrim").system.lost])
    .toEqual([[8, 7, 6, 4, 4, 2], 1]);

  await gm.run(() => game.combat.delete());
  await p1
    .sees(() => [t.token("Hrim") === undefined, t.actor("Hrim").system.dice, t.actor("Lian").system.fight.position])
    .toEqual([true, [], "range"]);
});

test("initiative is rolled at the start, and characters win ties", async ({ gm }) => {
  await skirmish(gm);
  const order = await gm.run(async () => {
    const combat = await Combat.implementation.create({ active: true });
    await combat.createEmbeddedDocuments(
      "Combatant",
      ["Slime A", "Maro"].map(t.token).map(({ id, parent, actorId }) => ({ tokenId: id, sceneId: parent.id, actorId })),
    );
    t.dice("4/6 3/6");
    await combat.startCombat();
    return combat.turns.map(({ name, initiative }) => `${name} ${initiative}`);
  });
  expect(order).toEqual(["Maro 4", "Slime A 4"]);
});

test("with two GM tabs, stepping back and forth, reloading and new combatants never tick twice", async ({
  gm,
  p1,
  join,
}) => {
  await skirmish(gm, p1);
  const secondTab = await join("Gamemaster");
  await gm.run(async () => {
    await t.equip("Maro", "hrim");
    await t.actor("Bram").toggleStatusEffect("bleeding");
    await t.fight("Maro", "Bram", "Slime A");
  });
  await p1.run(() => t.use("Maro", "hrim"));
  const state = () => [
    t.mana("Maro"),
    t.hp("Bram"),
    game.scenes.active.tokens.filter(({ name }) => name === "Hrim").length,
    game.messages.size,
  ];
  await gm.run(async () => {
    for (const step of ["nextTurn", "previousTurn", "nextTurn", "nextRound", "previousRound", "nextTurn"])
      await game.combat[step]();
  });
  await p1.sees(state).toEqual([4, 9, 1, 2]);
  await secondTab.reload();
  await gm.run(async () => {
    const { id, parent, actorId } = t.token("Slime B");
    const [late] = await game.combat.createEmbeddedDocuments("Combatant", [
      { tokenId: id, sceneId: parent.id, actorId },
    ]);
    await late.delete();
  });
  await p1.run(() => t.actor("Bram").applyHealing(0));
  expect(await p1.run(state)).toEqual([4, 9, 1, 3]);
});

test("undo reverses a whole action: the burned crystal, the ended spell, the counterattack and the death @both", async ({
  gm,
  p1,
}) => {
  await skirmish(gm, p1);
  await gm.run(async () => {
    await t.equip("Maro", "fly");
    await t.give("Maro", "slow");
    await t.give("Bram", "counterattack");
    await t.actor("Slime A").update({ "system.hp.value": 1 });
    await t.fight("Maro", "Bram", "Slime A");
  });
  await p1.sees(() => game.combat.started).toBe(true);
  await p1.run(() => t.use("Maro", "fly", ["Bram"]));
  await p1.dice("20/20");
  await p1.run(() => t.use("Maro", "slow", ["Slime A"]));
  const state = () => [
    t.statuses("Bram"),
    t.statuses("Slime A"),
    t.carried("Maro").includes("slow"),
    t.actor("Maro").effects.map(({ name }) => name),
  ];
  expect(await p1.run(state)).toEqual([[], ["slowed"], false, ["Slow"]]);
  await p1.undo();
  await p1.sees(state).toEqual([["flying"], [], true, ["Fly"]]);

  await gm.dice("1/20 6/6");
  await gm.run(() => t.actor("Slime A").attack({ targets: [t.token("Bram")], force: true }));
  expect(await gm.run(() => t.statuses("Slime A"))).toEqual(["dead"]);
  await gm.undo(gm.cards.filter({ hasText: "Slap" }));
  await gm
    .sees(() => [t.hp("Slime A"), t.statuses("Slime A"), t.actor("Bram").system.fight.position])
    .toEqual([1, [], "range"]);
});

test("a sustained spell goes from every scene when its caster, marker or effect does", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await gm.run(async () => {
    for (const caster of ["Maro", "Sela"]) await t.equip(caster, "fly");
    await t.give("Sela", "black-dabbling");
    await (await Scene.create({ name: "Elsewhere" })).view();
  });
  const fly = (caster) => gm.run((name) => t.use(name, "fly", ["Slime B"], { force: true }), caster);
  const state = () =>
    ["Maro", "Slime A", "Slime B"].map((name) => t.actor(name).effects.filter(({ active }) => active).length);
  const endings = [
    async () => press(await p1.sheet("Maro"), "End: Fly"),
    () => gm.run(() => t.actor("Maro").effects.contents[0].delete()),
    () => gm.run(() => t.actor("Slime B").effects.contents[0].delete()),
    () => gm.run(() => t.actor("Maro").effects.contents[0].update({ disabled: true })),
  ];
  for (const end of endings) {
    await fly("Maro");
    await p1.sees(state).toEqual([1, 0, 1]);
    await end();
    await p1.sees(state).toEqual([0, 0, 0]);
  }
  await fly("Maro");
  await fly("Sela");
  await gm.run(() => Actor.implementation.create({ ...t.actor("Maro").toObject(), name: "Twin" }));
  await gm.sees(() => t.actor("Twin").effects.filter(({ active }) => active).length).toBe(0);
  await gm.run(() => t.actor("Sela").delete());
  await p1.sees(state).toEqual([1, 0, 1]);
});

test("two players summon the same kind of entity three times, and each controls only their own @both", async ({
  gm,
  p1,
  p2,
  generation,
}) => {
  await skirmish(gm, p1, p2);
  await gm.run(
    async (level) => {
      for (const caster of ["Maro", "Sela"]) await t.equip(caster, "hrim");
      await t.token("Maro").update({ elevation: 10, ...(level && { level }) });
      await t.fight("Maro", "Sela", "Slime A");
    },
    generation >= 14 && "upperLevel000000",
  );
  const counts = () => [
    game.actors.filter(({ type }) => type === "summon").length,
    game.combat.combatants.size,
    game.scenes.active.tokens.size,
  ];
  for (let round = 0; round < 3; round++) {
    await p1.run(() => t.use("Maro", "hrim"));
    await p2.run(() => t.use("Sela", "hrim"));
    await gm.sees(counts).toEqual([2, 5, 8]);
    await p1.sees(() => game.combat.turns.map(({ actor }) => actor.isOwner)).toEqual([true, true, false, false, false]);
    await gm.settled();
    expect(
      await gm.run(() => ["elevation", "level"].every((key) => t.token("Hrim")[key] === t.token("Maro")[key])),
    ).toBe(true);
    for (const [seat, name] of [
      [p1, "Maro"],
      [p2, "Sela"],
    ])
      await press(await seat.sheet(name), "Dismiss: Hrim");
    await gm.sees(counts).toEqual([2, 3, 6]);
  }
  await p1.run(() => t.use("Maro", "hrim"));
  await p1.run(() => t.lastCard().undo());
  await gm.sees(counts).toEqual([2, 3, 6]);
  await p1.run(() => t.use("Maro", "hrim").then(() => t.item("Maro", "hrim").delete()));
  await gm.sees(counts).toEqual([1, 3, 6]);
});

test("an area spell proposes the melee, a ward asks its element, and numbers explain themselves", async ({
  gm,
  p1,
}) => {
  await skirmish(gm, p1);
  await gm.run(async () => {
    for (const spell of ["inferno", "endure"]) await t.equip("Maro", spell);
    await t.give("Maro", "white-dabbling");
    await t.fight("Maro", "Bram", "Slime A", "Slime B");
    t.dice("6/20");
    await t.use("Bram", "unarmed", ["Slime A"]);
  });
  const sheet = await p1.sheet("Maro");
  await expect(row(sheet, "Inferno").getByText("+4 spell check")).toHaveAttribute(
    "data-tooltip-text",
    "+4 = level 1 + INT 3",
  );
  await press(sheet, "Cast: Inferno");
  await expect(p1.prompt.locator("label:has(:checked)")).toHaveText(["Slime A", "Bram"]);
  await p1.prompt.getByLabel("Bram").uncheck();
  await p1.prompt.getByLabel("Slime B").check();
  await p1.dice("15/20 1/6 1/6 1/6");
  await p1.choose("Cast");
  await p1.sees(() => ["Bram", "Slime A", "Slime B"].map(t.hp)).toEqual([10, 4, 4]);
  await press(sheet, "Cast: Endure");
  await p1.choose("Bram");
  await p1.choose("acid");
  await applied(p1, /Endure: acid/);
});

test("the GM rolls surprise, is offered a rout in private, and draws each nexus once", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await gm.run(() => t.fight("Maro", "Slime A", "Slime B", "Slime C"));
  await gm.page.click("#sidebar [data-tab=combat]");
  await press(gm.page, "Surprise");
  await gm.choose(/monsters are surprised certain/);
  await p1.sees(() => t.statuses("Slime B")).toEqual(["surprised"]);
  await gm.page.click("#sidebar [data-tab=chat]");
  await gm.run(() =>
    t
      .actor("Slime B")
      .update({ "system.morale": 1 })
      .then(() => t.actor("Slime C").update({ "system.morale": 6 })),
  );
  await gm.dice("5/6");
  await gm.run(() => t.actor("Slime A").applyDamage(99));
  await press(gm.card, "They flee");
  await p1.sees(() => t.statuses("Slime B")).toContain("fled");
  // Half of them are now out, so a second private check follows the rout.
  await p1.sees(() => game.messages.filter(({ system }) => system.request.action === "sideMorale").length).toBe(2);
  await expect(p1.cards.filter({ hasText: "They flee" })).toContainText(/Slime B\s+Fled/);
  expect(await p1.page.locator("#chat").innerHTML()).not.toMatch(/Wavers|Holds|Morale/);

  await gm.page.click("#sidebar [data-tab=actors]");
  await press(gm.page, "GM tools");
  await gm.choose("Draw a nexus");
  await expect(gm.page.locator(".jrpg-item")).toContainText("hit dice left");
  const drawn = await gm.run(async () => {
    while (await game.system.api.generateNexus());
    return game.items.map(({ system }) => system.entity.monster);
  });
  await gm.warned("has been drawn");
  expect(drawn.length).toBeGreaterThanOrEqual(12);
  expect(new Set(drawn).size).toBe(drawn.length);
});

test("Mark 2 plays from the sheet, and switching it off leaves the character as it was", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  // Changing pools is a commit, which leaves its marker in the flags.
  const stored = () => t.settled().then(() => ({ ...t.actor("Maro").toObject(), flags: null }));
  const before = await gm.run(stored);
  const set = (on) =>
    gm.run(
      (wanted) =>
        game.settings
          .set("jrpg-basic", "signatureWeapons", wanted)
          .then(() => game.settings.set("jrpg-basic", "magicRules", wanted ? "homunculiths" : "crystals")),
      on,
    );
  const sheet = await p1.sheet("Maro");
  await set(true);
  await expect(sheet).toContainText("Roll magic points");
  await set(false);
  await expect(sheet).not.toContainText(/Signature|magic points/i);
  await gm.sees(stored).toEqual(before);

  await set(true);
  await press(sheet, "Choose");
  await p1.choose("Dagger");
  await expect(row(sheet, "Knife")).toContainText("advantage");
  await p1.dice("7/8");
  await press(sheet, "Roll magic points");
  await p1.sees(() => t.actor("Maro").system.mana).toMatchObject({ value: 7, max: 7 });
  await expect(row(sheet, "Blaze").first()).toContainText("2d8+3 fire");
  await p1.run(() => t.use("Maro", "knife", ["Slime A"]));
  await expect(p1.card).toContainText("2d20kh");

  await gm.page.click("#sidebar [data-tab=actors]");
  for (const choices of [
    ["A scroll", "24 short names"],
    ["Magic bolts", "Add"],
  ]) {
    await press(gm.page, "GM tools");
    for (const choice of ["Convert treasure", ...choices]) await gm.choose(choice);
    await expect(gm.page.locator(".jrpg-item")).toBeVisible();
    await gm.closeWindows();
  }
  await gm
    .sees(() =>
      game.items.map(
        ({ system }) => system.plus ?? [1, 2, 3, 4, 5, 6].includes(system.variants.homunculiths.rolledCost),
      ),
    )
    .toEqual([true, 1]);
});
