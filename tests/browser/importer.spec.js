import { expect, HELD, press, skirmish, test, type, windowNamed } from "./support/fixtures.js";

async function paste(gm, text) {
  await gm.page.click("#sidebar [data-tab=actors]");
  await press(gm.page, "GM tools");
  await gm.choose("Import monsters");
  const importer = windowNamed(gm, "Import monsters");
  await importer.locator("textarea").fill(text);
  return importer;
}

test("the importer previews, asks, and makes monsters that fight; cancelling makes none", async ({ gm }) => {
  await skirmish(gm);
  const count = await gm.run(() => game.actors.size);
  await expect(await paste(gm, "Dear diary, today I saw a goose.")).toContainText("No stat block was found");
  await gm.closeWindows();
  const importer = await paste(gm, "AC 9, HD 2 (9hp), Att 2 × claw (1d4+2 + paralysis), 1 × <b>bite (1d6), ML 12");
  await expect(importer).toContainText("2 × Claw: 1d4+2, paralysed (CON save, 2 rounds)");
  await press(importer, "Create monsters: 1");
  await gm.warned("still needs");
  expect(await gm.run(() => game.actors.size)).toBe(count);
  await type(importer, "?0..name", "Tom's <Goose>");
  await type(importer, "0:morale", "7.5");
  await gm.warned("needs a whole number");
  await expect(importer.locator("[name='0:morale']")).toHaveValue("12");
  await press(importer, "Create monsters: 1");
  await gm.sees(() => t.actor("Tom's <Goose>")?.system.toObject()).toMatchObject({ ac: 10, morale: 6, hp: { max: 9 } });
  await gm.target("Bram");
  await gm.dice("20/20 1/4 1/20 1/20 1/20");
  await press(windowNamed(gm, "Goose"), "Attack with Claw + <b>bite");
  await gm.sees(() => [t.hp("Bram"), t.actor("Bram").statuses.has("paralysed")]).toEqual([7, true]);
});

test("an answer that can't be read is refused by name, and its box shows what still holds", async ({ gm }) => {
  const importer = await paste(gm, "Quill Hog: AC 7 [12], HD 1, Att 1d4 quills (1d3), ML 8");
  const answer = importer.getByLabel("How many attacks a round");
  for (const typed of ["2", "three"]) {
    await answer.fill(typed);
    await answer.press("Tab");
  }
  await gm.warned("three");
  await expect(answer).toHaveValue("2");
  await expect(importer).toContainText("2 × Quills: 1d3");
});

test("corrections stay with their monster through answers and more pasting", async ({ gm }) => {
  const blocks = [
    "Moss Knight\nIt rusts in a glade.\nAC 2 [17], HD 5 to 6, Att 1 × short bow (1d8), NA 1d8, ML 10\n▶ Undead: Immune to fire.",
    "Candle Moth: AC 7 [12], HD 1, Att 1 × singe (1d4), ML 6",
  ];
  const importer = await paste(gm, blocks.join("\n\n"));
  const card = (name) => importer.locator("[data-monster]", { hasText: name });
  await expect(card("Moss Knight")).toContainText(/× 1d8.*Short bow: 1d8, ranged.*Undead.*Immune to: Fire/is);
  await type(importer, "1:hd", "2+1");
  await type(importer, "1:1 singe 1:damage", "1-10");
  await type(importer, "1:1 singe 1:count", "3");
  await card("Candle Moth").getByText("Tags").click(HELD);
  await card("Candle Moth").getByRole("group", { name: "Tags" }).getByRole("checkbox", { name: "Flying" }).click(HELD);
  await press(importer, "Sprite: Candle Moth");
  await gm.choose("Vigil Skull");
  await importer.locator("[name='?0..hd']").selectOption("each");
  await type(importer, "0/6 HD:1 short bow 1:damage", "2d8");
  const more = [
    "Reed Wolf\nArmor Class 13\nHit Points 22 (3d8 + 9)\nBite. +5 to hit.",
    "Goose: AC 8 [11], HD 1, Att 1 × wing (1)",
  ];
  await importer.locator("textarea").fill([...more, ...blocks].join("\n\n"));
  await expect(card("Reed Wolf")).toContainText("is written for a fifth-edition game");
  await press(importer, "Leave out: Goose");
  await press(importer, "Create monsters: 3");

  const made = () =>
    game.actors
      .filter(({ type }) => type === "monster")
      .map(({ name, system, items: { contents } }) => {
        const { damage, strikes, properties } = contents[0].system;
        return [
          name,
          system.hitDice,
          system.hitDiceModifier,
          system.appearing,
          [...system.tags],
          strikes,
          damage,
          [...properties].at(-1),
        ].join(" ");
      })
      .sort();
  await gm
    .sees(made)
    .toEqual([
      "Candle Moth 2 1 1 flying 3 1d10 natural",
      "Moss Knight (5 HD) 5 0 1d8 undead 1 1d8 ranged",
      "Moss Knight (6 HD) 6 0 1d8 undead 1 2d8 ranged",
    ]);
  expect(
    await gm.run(async () => {
      const [moth, knight] = [t.actor("Candle Moth"), t.actor("Moss Knight (5 HD)")];
      const [skull, ours] = await Promise.all(["vigil-skull", "umbral-knight"].map(game.system.api.find));
      const { description, notes } = knight.system;
      return [
        moth.prototypeToken.texture.src === skull.img,
        knight.system.sprite === ours.img,
        description,
        /Undead/.test(notes),
        /Moth/.test(notes),
      ];
    }),
  ).toEqual([true, true, "<p>It rusts in a glade.</p>", true, false]);
});
