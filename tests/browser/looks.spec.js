import { figure, screenOf } from "./support/battle.js";
import { expect, press, test, windowNamed } from "./support/fixtures.js";
import { stagedFight } from "./support/show.js";

const ASSETS = "systems/jrpg-basic/assets";
const strip = (seat, name) => figure(seat, name).locator(".jrpg-strip");
const pictures = (name) => {
  const { img, system, prototypeToken } = game.actors.getName(name);
  return [img, system.sprite, prototypeToken.texture.src];
};

test("Random keeps the class and name that were chosen, and the last step takes the focus", async ({ gm, p1 }) => {
  await gm.sees(() => game.messages.size).toBe(1);
  await press(p1.page.locator("#chat"), "Create a character");
  const creator = windowNamed(p1, "Create a character");
  await press(creator, "Wushi");
  await press(creator, /^Look/);
  await press(creator, "Next");
  await expect(creator.getByLabel("Name", { exact: true })).toBeFocused();
  await p1.page.keyboard.type("Ode");
  await p1.dice("1/6");
  await press(creator, "Random");
  await press(creator, "Finish");
  await p1.sees(() => t.carried("Ode")).toContain("wushi");
});

test("a look chosen in the creator is the portrait, token and sprite, and outlasts a new portrait", async ({
  gm,
  p1,
}) => {
  await gm.sees(() => game.messages.size).toBe(1);
  await press(p1.page.locator("#chat"), "Create a character");
  const creator = windowNamed(p1, "Create a character");
  await press(creator, "Random");
  await creator.getByLabel("Name", { exact: true }).fill("Ode");
  await press(creator, /^Look/);
  const looks = creator.locator(".jrpg-looks button");
  await expect(looks).toHaveCount(6);
  const chosen = await looks.nth(4).getAttribute("data-value");
  await looks.nth(4).click();
  await press(creator, "Finish");
  await p1.sees(() => game.actors.getName("Ode")?.name).toBe("Ode");
  expect(await p1.run(pictures, "Ode")).toEqual([chosen, chosen, chosen]);
  await p1.run(() => t.actor("Ode").update({ img: "icons/ode.png" }));
  expect(await p1.run(pictures, "Ode")).toEqual(["icons/ode.png", chosen, "icons/ode.png"]);
});

test("homebrew picks from the gallery, a GM's own art is kept crisp or framed, and an old icon gets its sprite", async ({
  gm,
  p1,
}) => {
  await stagedFight(gm, p1);
  await gm.run(() => Actor.implementation.create({ name: "Blob", type: "monster" }));
  const sheet = await gm.sheet("Blob");
  await press(sheet, "Edit");
  await press(sheet, "Choose a sprite");
  await gm.prompt.getByRole("searchbox").fill("waddle");
  await gm.page.keyboard.press("Enter");
  const waddlecap = await gm.run(async () => (await game.system.api.find("waddlecap")).img);
  await gm.sees(pictures, "Blob").toEqual([waddlecap, waddlecap, waddlecap]);

  await gm.run(async (assets) => {
    await t.actor("Slime A").update({ "system.sprite": `${assets}/effects/arrow.png` });
    await t.actor("Slime B").update({ "system.sprite": `${assets}/backdrops/cave.png` });
    await t.actor("Bram").update({ img: `${assets}/backdrops/town.png`, "system.sprite": "" });
    await t.actor("Maro").update({ img: `${assets}/icons/wizard-face-violet.svg`, "system.sprite": "" });
  }, ASSETS);
  await expect(strip(p1, "Slime A")).toHaveClass(/is-crisp/);
  await expect(strip(p1, "Slime A").locator("img")).toHaveCSS("image-rendering", "pixelated");
  await expect(strip(p1, "Slime B")).toHaveClass(/is-cutout/);
  await expect(strip(p1, "Bram")).toHaveClass(/is-framed/);
  await expect(strip(p1, "Maro").locator("img")).toHaveAttribute("src", /sheets\/black-mage-1/);

  // A token that is only renamed is no disguise, and a file that has gone gives way to the token's picture.
  await gm.run(async (assets) => {
    await game.actors.getName("Slime").update({ "prototypeToken.texture.src": `${assets}/backdrops/ice.png` });
    await t.token("Slime C").update({ name: "Old Ooze", "texture.src": `${assets}/backdrops/ice.png` });
    await t.actor("Slime A").update({ "system.sprite": "gone.png" });
  }, ASSETS);
  for (const name of ["Old Ooze", "Slime A"]) await expect(strip(p1, name)).toHaveClass(/is-creature/);
  await p1.logged(/gone\.png/);
});

test("the GM picks a backdrop or any image, and each scene remembers its own", async ({ gm, p1 }) => {
  await stagedFight(gm, p1);
  const backdrop = screenOf(p1).locator(".jrpg-backdrop");
  await expect(screenOf(p1).getByRole("button", { name: "Backdrop" })).toHaveCount(0);
  await press(await gm.sheet("The Party"), "Battle screen");
  await press(screenOf(gm), "Backdrop");
  await gm.choose("Furnace");
  await expect(backdrop).toHaveAttribute("src", /backdrops\/furnace/);
  await gm.run(async () => {
    await game.combat.delete();
    await Scene.create({ name: "Elsewhere", active: true });
    await t.fight("Maro", "Slime A");
  });
  await expect(screenOf(p1).locator(".jrpg-figure")).toHaveCount(2);
  await expect(backdrop).toHaveAttribute("src", /backdrops\/furnace/);
  expect(await gm.run(() => game.scenes.getName("Elsewhere").flags)).toEqual({});

  gm.page.on("dialog", (dialog) => dialog.accept("icons/my hall.png"));
  await press(await gm.sheet("The Party"), "Battle screen");
  await press(screenOf(gm), "Backdrop");
  await gm.choose("A file of your own");
  await expect(backdrop).toHaveAttribute("src", "icons/my hall.png");
});

test("those who look for work have a look, and keep it when they are hired", async ({ gm }) => {
  await gm.sees(() => game.messages.size).toBe(1);
  await gm.run(async () => {
    await t.import("maro", "Player1");
    const town = await t.import("emberwick", null, { "system.recruitDice": "2" });
    await t.party().update({ "system.town": town.uuid });
  });
  const town = await gm.sheet("Emberwick");
  await press(town, "Restock");
  await gm.sees(() => t.actor("Emberwick").system.recruits.length).toBe(2);
  const [{ name, img }] = await gm.run(() => t.actor("Emberwick").toObject().system.recruits);
  expect(img).toMatch(/assets\/sprites\/[a-z-]+-\d\.png$/);
  await press(town, "Hire");
  await press(town, `Hire: ${name}`);
  await gm.sees((hired) => game.actors.getName(hired)?.system.sprite, name).toBe(img);
});
