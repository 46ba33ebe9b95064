import {
  expect,
  field,
  HELD,
  pause,
  press,
  row,
  skirmish,
  startEditing,
  test,
  type,
  typeInto,
  unfold,
  windowNamed,
} from "./support/fixtures.js";

const LAG = 300;

async function openTool(gm, name) {
  await gm.page.click("#sidebar [data-tab=actors]");
  await press(gm.page, "GM tools");
  await gm.choose(name);
}

async function itemSheet(gm, data) {
  const id = await gm.run(async (item) => (await (await Item.implementation.create(item)).sheet.render(true)).id, data);
  return gm.page.locator(`[id="${id}"]`);
}

test("tabbing through a sheet saves what was typed, and a click that ends the typing counts @both", async ({
  gm,
  host,
}) => {
  await skirmish(gm);
  await gm.run(() => Actor.implementation.create({ name: "Ode", type: "character" }));
  const sheet = await gm.sheet("Ode");
  await press(sheet, "Enter the abilities");
  host.setLag(LAG);
  await field(sheet, "system.abilities.str").click(HELD);
  await gm.page.keyboard.press("ControlOrMeta+a");
  for (const score of "2221") {
    await gm.page.keyboard.type(score);
    await gm.page.keyboard.press("Tab");
    await pause(sheet, LAG + 100);
  }
  await gm.sees(() => Object.values(t.actor("Ode").system.abilities)).toEqual([2, 2, 2, 1, 0, 0]);

  for (const part of ["Advanced", "Weak"]) await unfold(sheet, part);
  await typeInto(sheet, "system.bonuses.ac", "3");
  await sheet.locator("[name='system.defenses.weak'][value=fire]").click(HELD);
  await sheet.locator("[name='system.defenses.weak'][value=ice]").click(HELD);
  await gm.sees(() => [t.actor("Ode").system.ac, t.actor("Ode").system.defenses.weak]).toEqual([13, ["fire", "ice"]]);

  await typeInto(sheet, "system.abilities.wis", "3");
  await gm.dice("10/20");
  await sheet.locator("[data-action=rollCheck][data-value=wis]").click(HELD);
  await gm.sees(() => t.lastCard()?.rolls[0]?.total).toBe(14);
  await expect(gm.page.locator("#notifications .notification")).toHaveCount(0);
});

test("saving one text keeps the other's open editor, and numbers may be written as the sheet writes them", async ({
  gm,
  p1,
}) => {
  await skirmish(gm, p1);
  await gm.run(() => t.actor("Maro").update({ "system.xp": 4000 }));
  const sheet = await p1.sheet("Maro");
  await press(sheet, "Notes");
  const [description, notes] = ["description", "notes"].map((name) =>
    sheet.locator(`prose-mirror[name='system.${name}']`),
  );
  await startEditing(notes);
  await p1.page.keyboard.type("Owes Wren");
  await startEditing(description);
  await p1.page.keyboard.type("Tall. ");
  await press(description, "Save");
  await p1.sees(() => t.actor("Maro").system.description).toContain("Tall.");
  await pause(sheet);
  await press(notes, "Save");
  await p1.sees(() => t.actor("Maro").system.notes).toBe("<p>Owes Wren</p>");

  await press(sheet, "Edit");
  await type(sheet, "system.xp", "+500");
  await expect(p1.card).toContainText(/Earns\s+500 XP/);
  await expect(field(sheet, "system.xp")).toHaveValue("4500");
  await p1.undo();
  await gm.sees(() => t.actor("Maro").system.xp).toBe(4000);

  const homebrew = await itemSheet(gm, { name: "Monk", type: "class" });
  await press(homebrew, "Edit");
  await type(homebrew, "system.hitDie", "d8");
  await gm.sees(() => game.items.getName("Monk").system.hitDie).toBe(8);
});

test("the forge and the importer take the click that ends the typing, and reforging keeps the GM's own edits @both", async ({
  gm,
  host,
}) => {
  await skirmish(gm);
  await gm.run(() => game.settings.set("jrpg-basic", "forge", true));
  await openTool(gm, "The item forge");
  const forge = gm.page.locator(".jrpg-forge");
  host.setLag(100);
  await typeInto(forge, "name", "Sabre");
  await press(forge, "Create the item");
  await gm.sees(() => game.items.map(({ name }) => name)).toEqual(["Sabre"]);
  await gm.closeWindows();

  const reopen = async (name) => {
    const id = await gm.run(async (wanted) => (await game.items.getName(wanted).sheet.render(true)).id, name);
    await gm.page.locator(`[id="${id}"] [data-action=entry]`).click(HELD);
  };
  const own = { price: 777, rarity: "rare", attackBonus: 3, variants: { signatureWeapons: { family: "dagger" } } };
  await gm.run((system) => game.items.getName("Sabre").update({ system }), own);
  await reopen("Sabre");
  await forge.locator("[name='quality.thrown']").click(HELD);
  await typeInto(forge, "name", "Sabre II");
  await press(forge, "Save over the item");
  // The new quality changes the cost, so only the price follows the recipe.
  await gm
    .sees(() => game.items.getName("Sabre II")?.toObject().system)
    .toMatchObject({ ...own, price: 6, properties: ["throwable"] });
  await gm.run(() => game.items.getName("Sabre II").update({ "system.price": 777 }));
  await typeInto(forge, "name", "Sabre III");
  await press(forge, "Save over the item");
  await gm.sees(() => game.items.getName("Sabre III")?.toObject().system).toMatchObject(own);
  await gm.closeWindows();

  const id = await gm.run(async () => {
    const { itemData } = await game.system.api.forge({ name: "Loaf", class: "food", qualities: { yummy: 2 } });
    return (await Item.implementation.create({ ...itemData, "system.description": "<p>Rye.</p>" })).id;
  });
  await reopen("Loaf");
  await typeInto(forge, "quality.miracle", "1");
  await press(forge, "Save over the item");
  await gm
    .sees((loaf) => game.items.get(loaf).toObject(), id)
    .toMatchObject({
      type: "consumable",
      system: { description: "<p>Rye.</p>", portions: 2, effects: [{ type: "heal", formula: "5" }] },
    });
  await gm.closeWindows();

  await openTool(gm, "Import monsters");
  const importer = gm.page.locator(".jrpg-importer");
  await importer.locator("textarea").fill("Moss Knight: AC 2 [17], HD 3, Att 1 × sword (1d8), ML 10");
  await typeInto(importer, "0:name", "Fern Knight");
  await press(importer, /^Create monsters/);
  await gm.sees(() => game.actors.getName("Fern Knight")?.system.ac).toBe(17);
});

test("a slow redraw that began before a click never puts the old value back", async ({ gm }) => {
  await openTool(gm, "Choose rule sets");
  const box = windowNamed(gm, "Rule sets").locator("[name=teamwork]");
  await box.evaluate(async (input) => {
    const app = foundry.applications.instances.get(input.closest(".jrpg-window").id);
    const [draw, replace] = [app._renderHTML.bind(app), app._replaceHTML.bind(app)];
    const held = new Promise((release) => (window.slow = { release, shown: [] }));
    app._renderHTML = async (...given) => (await Promise.all([draw(...given), held]))[0];
    app._replaceHTML = (...given) => {
      replace(...given);
      window.slow.shown.push(input.checked);
    };
    await game.settings.set("jrpg-basic", "stunts", true);
    void app.render();
  });
  await box.check();
  await gm.sees(() => game.settings.get("jrpg-basic", "teamwork")).toBe(true);
  await gm.run(() => window.slow.release());
  await gm.sees(() => window.slow.shown.length).toBeGreaterThan(1);
  expect(await gm.run(() => window.slow.shown)).not.toContain(false);
});

test("under lag the last preset wins, and two quick drops both arrive", async ({ gm, p1, host }) => {
  await skirmish(gm, p1);
  await openTool(gm, "Choose rule sets");
  const rules = windowNamed(gm, "Rule sets");
  host.setLag(LAG);
  for (const preset of ["Everything", "Mark 2", "Everything", "Tactical"]) {
    await press(rules, preset);
    await pause(rules, 150);
  }
  await gm.run((ms) => t.settled(ms), 3 * LAG);
  await expect(rules.getByRole("button", { name: "Tactical", pressed: true })).toBeVisible();
  await expect(rules.getByRole("checkbox", { checked: true })).toHaveCount(5);

  const sheet = await p1.sheet("Sela");
  await p1.closeWindows();
  const potions = (name) =>
    t
      .actor(name)
      .items.filter(({ system }) => system.identifier === "healing-potion")
      .map(({ system }) => system.quantity);
  await gm.run(async () => t.item("Maro", "healing-potion")?.delete());
  await p1.sees(potions, "Maro").toEqual([]);
  await expect(sheet).toHaveCount(0);
  await (await p1.sheet("Maro")).locator(".jrpg-subtitle").evaluate(async (target) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify((await game.system.api.find("healing-potion")).toDragData()));
    for (let drops = 0; drops < 3; drops++) {
      target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      await new Promise((done) => setTimeout(done, 150));
    }
  });
  await gm.sees(potions, "Maro").toEqual([3]);
});

test("a drop either works or says why not", async ({ gm, p1, host }) => {
  await skirmish(gm, p1);
  const [bram, sela] = [await p1.sheet("Bram"), await p1.sheet("Sela")];
  await p1.run(
    () => [t.actor("Bram").sheet.setPosition({ left: 0 }), t.actor("Sela").sheet.setPosition({ left: 720 })].length,
  );
  await row(bram, "Wooden Sword").locator(".jrpg-icon").dragTo(sela.locator(".jrpg-tile").first());
  await gm.sees(() => t.carried("Sela")).toContain("wooden-sword");
  await p1.run(async () => {
    await t.actor("Bram").sheet.close();
    t.actor("Sela").sheet.setPosition({ left: 380 });
  });
  await (await host.compendiumEntry(p1.page, "equipment", "Torch")).dragTo(sela.locator(".jrpg-tile").last());
  await p1.warned("permission");

  const monk = await itemSheet(gm, { name: "Monk", type: "class" });
  await gm.run(() => game.items.getName("Monk").sheet.setPosition({ left: 600 }));
  await press(monk, "Edit");
  await (
    await host.compendiumEntry(gm.page, "classes", "Cleave")
  ).dragTo(monk.locator(".tab[data-tab=details] .jrpg-field span").nth(2));
  await gm.warned("Monk now grants Cleave");
  expect(await gm.run(() => game.items.getName("Monk").system.features.length)).toBe(1);
});

/** Runs in the page: a new value for the control in focus, as it would be typed and as it should be stored. */
function plan(uuid) {
  const control = document.activeElement;
  const { name, type: kind, value, checked } = control;
  const page = control.closest(".tab[data-tab=details]");
  if (!page) return null;
  // Typing a monster's maximum ticks this, and unticking it would work the maximum out again.
  if (!name || name === "system.fixedHitPoints") return { skip: true };
  const owner = fromUuidSync(uuid);
  const node = name
    .split(".")
    .slice(1)
    .reduce(
      (parent, key) =>
        parent.element ?? (parent.types?.[owner.system.effects[name.split(".")[2]].type] ?? parent).fields[key],
      owner.system.schema,
    );
  if (kind === "checkbox" && !node.element) return { name, key: "Space", stored: !checked };
  if (kind === "checkbox") {
    const ends = [...page.querySelectorAll(`[name="${name}"]`)].filter(
      (_, at, all) => at === 0 || at === all.length - 1,
    );
    return ends.includes(control) ? { name, key: "Space", member: value, stored: !checked } : { skip: true };
  }
  if (control.localName === "select") {
    const step = control.selectedIndex < control.length - 1 ? 1 : -1;
    return {
      name,
      key: step > 0 ? "ArrowDown" : "ArrowUp",
      stored: control.options[control.selectedIndex + step].value,
    };
  }
  if (node instanceof foundry.data.fields.NumberField) {
    // A pool's value is typed before its maximum, so it has to fit the old one.
    const number = name.endsWith(".value")
      ? 1
      : name === "system.hp.max"
        ? 40
        : Math.max(node.min, Number(value) === 2 ? 3 : 2);
    return { name, text: String(number), stored: number };
  }
  return { name, text: "2d4+1", stored: "2d4+1" };
}

const SHEETS = [
  ["Actor", ["character", "retainer", "monster"]],
  ["Actor", ["town", "party", "summon"]],
  ["Item", ["class", "feature", "weapon", "focus"]],
  ["Item", ["crystal", "gear", "armour"]],
  ["Item", ["nexus", "consumable"]],
];

for (const [kind, types] of SHEETS) {
  test(`every field of the ${types.join(", ")} sheets, tabbed through under lag, is stored as typed @sweep`, async ({
    gm,
    host,
  }) => {
    test.slow();
    await skirmish(gm);
    await gm.run(async () => {
      await t.equip("Maro", "hrim");
      await t.use("Maro", "hrim");
    });
    await gm.run(async () => {
      const skipped = /\.(battleScreen|confirmEffects|storyRunsItself)$/;
      const switches = [...game.settings.settings].filter(
        ([key, { type: shape }]) => key.startsWith("jrpg") && shape === Boolean && !skipped.test(key),
      );
      for (const [, { key }] of switches) await game.settings.set("jrpg-basic", key, true);
    });
    for (const subtype of types) {
      host.setLag(0);
      const [uuid, id] = await gm.run(
        async ([documentName, wanted]) => {
          const person = { hp: { value: 5, max: 5 }, bonuses: { mana: 5 }, mana: { value: 5 } };
          const effects = ["damageEachRound", "namedCondition"].map((type) => ({ type }));
          const system =
            { character: person, retainer: person, consumable: { effects }, weapon: { effects } }[wanted] ?? {};
          const made = ["party", "summon"].includes(wanted)
            ? game.actors.find((actor) => actor.type === wanted)
            : await getDocumentClass(documentName).create({ name: wanted, type: wanted, system });
          return [made.uuid, (await made.sheet.render(true)).id];
        },
        [kind, subtype],
      );
      const sheet = gm.page.locator(`[id="${id}"]`);
      await press(sheet, "Edit");
      await sheet.locator("details").evaluateAll((folded) => folded.forEach((details) => (details.open = true)));
      host.setLag(40);
      await sheet.locator(".tab[data-tab=details] :is(input, select)").first().focus();
      await gm.page.keyboard.press("Shift+Tab");
      const typed = [];
      for (;;) {
        await gm.page.keyboard.press("Tab");
        const step = await gm.run(plan, uuid);
        if (!step && typed.length) break;
        if (!step || step.skip) continue;
        // Every other field is typed into while the last one's redraw is still on its way.
        await pause(sheet, typed.length % 2 ? 80 : 0);
        await (step.key ? gm.page.keyboard.press(step.key) : gm.page.keyboard.type(step.text, { delay: 10 }));
        typed.push(step);
      }

      const stored = ([owner, steps]) =>
        steps.map(({ name, member }) => {
          const value = foundry.utils.getProperty(fromUuidSync(owner)._source, name);
          return [name, member ? value.includes(member) : value];
        });
      await gm.sees(stored, [uuid, typed]).toEqual(typed.map(({ name, stored: value }) => [name, value]));
      await expect(gm.page.locator("#notifications .notification")).toHaveCount(0);
      await gm.closeWindows();
    }
  });
}
