import { artLoaded } from "../../actions/library/art";
import { t } from "../../foundry/i18n";
import { POSES, spriteOf } from "./sprite";
import { pace, playStrip, prop } from "./motion";

const SHOWN_MS = 3000;
const EFFECT_MS = 1100;

/** A moment over whatever is on screen. It takes no clicks, and its card says the same to a screen reader. */
export async function celebrate(actor: Actor.Implementation, words: string): Promise<void> {
  const art = await artLoaded();
  const { kind, src, width, height, frames } = spriteOf(art, actor);
  const row = document.querySelector<HTMLElement>(".jrpg-cheers") ?? prop(document.body, "jrpg jrpg-cheers");
  row.ariaHidden = "true";
  const panel = prop(row, "jrpg-panel jrpg-cheer");
  const spot = prop(panel, "jrpg-cheer-spot");
  const pose = kind === "person" ? POSES.indexOf("victory") : 0;
  prop(spot, `jrpg-strip is-${kind}`, { width, height, frames, pose }).append(Object.assign(new Image(), { src }));
  playStrip(art, "level-up", spot, EFFECT_MS);
  prop(panel, "jrpg-title tone-gold").textContent = t("Show.LevelUp");
  prop(panel, "jrpg-name").textContent = `${actor.name} · ${words}`;
  const frame = { opacity: [0, 1, 1, 0], translate: ["0 1rem", "0", "0", "0 -1rem"], offset: [0, 0.08, 0.88, 1] };
  await panel.animate(frame, SHOWN_MS / Math.sqrt(pace())).finished;
  panel.remove();
}
