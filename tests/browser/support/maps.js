import { expect, press } from "./fixtures.js";
import { agree } from "./story.js";

export const mapMaker = (gm) => gm.page.locator(".jrpg-map-maker");
export const makerStatus = (gm) => mapMaker(gm).locator(".jrpg-maker-foot [role=status]");

export async function openMapMaker(gm) {
  await gm.page.click("#sidebar [data-tab=actors]");
  await gm.page.getByRole("button", { name: "Prepare" }).click();
  await gm.choose(/^Map maker/);
  await expect(mapMaker(gm)).toBeVisible();
}

/** Drags a brush from one square to another, or clicks it on one. */
export async function paint(gm, brush, ...strokes) {
  await mapMaker(gm).locator(`[data-action=brush][data-value="${brush}"]`).click();
  await expect(mapMaker(gm).locator(`[data-value="${brush}"]`)).toHaveAttribute("aria-pressed", "true");
  const sheet = mapMaker(gm).locator(".jrpg-easel-sheet");
  const box = await sheet.boundingBox();
  const side = box.width / Number(await sheet.evaluate(({ style }) => style.getPropertyValue("--columns")));
  const { mouse } = gm.page;
  for (const [x, y, toX = x, toY = y] of strokes) {
    await mouse.move(box.x + (x + 0.5) * side, box.y + (y + 0.5) * side);
    await mouse.down();
    await mouse.move(box.x + (toX + 0.5) * side, box.y + (toY + 0.5) * side);
    await mouse.up();
  }
}

export async function finishMap(gm, button) {
  await press(mapMaker(gm), button);
  await expect(makerStatus(gm)).toContainText("ready.", { timeout: 60_000 });
}

export const pickOnMap = (seat, name) => agree([seat], new RegExp(`^\\s*${name}`));

/** Runs in the page. Makes a map, and takes the party to it. */
export async function delveInto(order) {
  const { place } = await game.system.api.createMap(order);
  await game.system.api.story.play(await fromUuid(place.system.page.uuid));
  await t.settled();
}

/** Runs in the page. The number of the room that the party last came to, and of each that it has been in. */
export function roomsSeen() {
  const { delving, delves } = t.party().system;
  return delves
    .find(({ scene }) => scene === delving)
    .seen.filter((place) => !place.includes(","))
    .map(Number);
}

/** Runs in the page. The last words of each tile's picture, with those that are hidden in brackets. */
export const tilesShown = () =>
  game.scenes.active.tiles.map(({ texture, hidden, id }) => {
    const name = id.startsWith("jrpgArea") ? "area" : texture.src.split("/").at(-1).replace(".png", "");
    return hidden ? `(${name})` : name;
  });

/**
 * Runs in the page. Plays a map from the menu until it has been in every room and emptied every chest, always taking
 * what it has tried least where it stands. The GM fells whatever it fights, and heals it.
 */
export async function playEveryRoom(most = 3000) {
  const { story } = game.system.api;
  const scene = game.scenes.active;
  const delve = () => t.party().system.delves.find((one) => one.scene === scene.uuid);
  const chests = scene.tiles.contents.flatMap(({ flags }) => fromUuidSync(flags["jrpg-basic"].chest ?? "") ?? []);
  const left = () => scene.flags["jrpg-basic"].plan.rooms.filter(({ number }) => !delve().seen.includes(`${number}`));
  const tried = new Map();
  const taken = [];
  for (;;) {
    await t.settled();
    const { menu, page } = await story.now();
    const fighters = game.combat?.started ? game.combat.combatants.map(({ actor }) => actor) : [];
    const foe = fighters.find(({ type, system }) => type === "monster" && system.hp.value > 0);
    if (foe) {
      await foe.applyDamage(999);
      continue;
    }
    if (!page && !left().length && chests.every(({ system }) => system.paid)) return taken;
    for (const hero of game.actors.filter(
      ({ type, system }) => type === "character" && system.hp.value < system.hp.max,
    ))
      await hero.update({ "system.hp.value": hero.system.hp.max });
    const here =
      page ?? JSON.stringify([...scene.regions].findIndex((region) => region.tokens.size > 1) + 1 || delve().at);
    const choices = menu.flatMap(({ label, enabled }, index) =>
      enabled && !/^(Listen|Something else)/.test(label) ? { label, index, key: `${here} ${label}` } : [],
    );
    const weight = ({ label, key }) => (/^(Open|Force|Locks)/.test(label) ? -1 : (tried.get(key) ?? 0));
    const [choice] = choices.sort((a, b) => weight(a) - weight(b));
    if (!choice || taken.length > most) throw new Error(`Stuck before ${JSON.stringify(left())}: ${taken.slice(-12)}`);
    tried.set(choice.key, (tried.get(choice.key) ?? 0) + 1);
    taken.push(choice.label);
    await story.choose(choice.index);
  }
}
