import { screenOf, wantScreens } from "./battle.js";
import { expect, skirmish } from "./fixtures.js";

/** A laptop, and a tablet each way up. */
export const SCREENS = [
  { width: 1366, height: 650 },
  { width: 1024, height: 768 },
  { width: 820, height: 1100 },
];

/** Runs in the page. From now on `t.staged` lists what the show puts up, and `t.heard` what is played. */
function record() {
  [t.staged, t.heard] = [[], []];
  const note = (node) => {
    const words =
      node.matches?.(".jrpg-move, .jrpg-pop, .jrpg-cheer") &&
      [...node.childNodes]
        .map((part) => part.textContent.trim())
        .join(" ")
        .trim();
    const what = node.dataset?.effect ?? (node.matches?.(".jrpg-wipe") ? "wipe" : words);
    if (what && t.staged.at(-1) !== what) t.staged.push(what);
  };
  new MutationObserver((changes) => changes.forEach(({ addedNodes }) => addedNodes.forEach(note))).observe(
    document.body,
    { childList: true, subtree: true },
  );
  const { prototype } = foundry.audio.Sound;
  const { play } = prototype;
  prototype.play = function (options) {
    const channel = ["music", "interface"].find((name) => game.audio[name] === this.context);
    t.heard.push(`${channel}:${this.src.split("/").at(-1).replace(".ogg", "")}`);
    return play.call(this, options);
  };
}

export const watchShow = (seat) => seat.run(record);

export const setShow = (seat, settings) =>
  seat.run(async (chosen) => {
    for (const [name, value] of Object.entries(chosen)) await game.settings.set("jrpg-basic", name, value);
  }, settings);

/** Resolves once nothing is left to play. */
export async function showOver(seat) {
  await seat.settled();
  await expect(seat.page.locator(".jrpg-battle.is-playing, .jrpg-overlay > *")).toHaveCount(0);
}

/** What the show has put up since this was last asked. */
export async function staged(seat) {
  await showOver(seat);
  return seat.run(() => t.staged.splice(0));
}

/** The skirmish as a fight, which this seat watches on its battle screen. */
export async function stagedFight(gm, seat, settings = {}) {
  await skirmish(gm, seat);
  await wantScreens(seat);
  await setShow(seat, settings);
  await watchShow(seat);
  await gm.run(() => t.fight("Maro", "Bram", "Sela", "Slime A", "Slime B", "Slime C"));
  await expect(screenOf(seat).locator(".jrpg-figure")).toHaveCount(6);
}
