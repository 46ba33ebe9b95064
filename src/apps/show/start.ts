// Music and sounds. None of this loads before the user's first click or key, which browsers wait for.
import { playSound } from "./sounds";
import { keepMusicFitting } from "./music";

const MENUS = ".jrpg-battle, .jrpg-prompt, .jrpg-game-screen";
const ENTRIES =
  ".jrpg-menu button, [data-action=spot],  .jrpg-battle [data-rank], .jrpg-battle .is-blocked, .jrpg-battle [data-action=back]";

function onKey({ key, target }: KeyboardEvent): void {
  if (!(target instanceof Element) || !target.closest(MENUS) || target.matches("input")) return;
  if (key.startsWith("Arrow")) playSound("cursor");
  else if (key === "Escape") playSound("cancel");
}

function onClick({ target }: MouseEvent): void {
  const entry = target instanceof Element ? target.closest(ENTRIES) : null;
  if (entry)
    playSound(
      entry.matches(".is-dim, .is-blocked") ? "refusal" : entry.matches("[data-action=back]") ? "cancel" : "confirm",
    );
}

document.addEventListener("keydown", onKey, { capture: true });
document.addEventListener("click", onClick, { capture: true });

Hooks.on("jrpg-basic.done", (card) => {
  keepMusicFitting();
  import("./cues").then(({ cueCard }) => {
    cueCard(card);
  }, console.error);
});
Hooks.on("jrpg-basic.undone", keepMusicFitting);
Hooks.on("updateActor", ({ type }) => {
  if (["party", "town", "place"].includes(type)) keepMusicFitting();
});
for (const kind of ["Combat", "Combatant", "Scene", "Playlist", "PlaylistSound"] as const)
  for (const verb of ["create", "update", "delete"] as const) Hooks.on(`${verb}${kind}`, keepMusicFitting);

export { keepMusicFitting };
