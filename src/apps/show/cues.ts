// What is heard of cards and menus, with or without the battle screen.
import type { CardMessage } from "../../actions/pipeline/card";
import { rowsSeen, say } from "../../actions/world/wording";
import { actorAt } from "../../foundry/documents";
import { pace } from "../shared/show/motion";
import { keyOf, wavesOf } from "../shared/show/script";
import { playSound, staged } from "../shared/show/sounds";
import { celebrate } from "./level-up";

const PAYMENTS = ["Row.GoldGained", "Row.Buys", "Row.Sells", "Row.Hired"];
const RESTS = ["camp", "rest", "lodge", "townTurn"];
const MAX_CHEERS = 4;

export function cueCard(card: CardMessage): void {
  const rows = rowsSeen(card.system);
  const levels = new Map(
    rows.filter(({ label }) => keyOf(label) === "Row.Level").map(({ who, label }) => [who, label]),
  );
  if (levels.size && card.system.request.action !== "create") {
    playSound("level-up");
    for (const [who, label] of pace() ? [...levels].slice(0, MAX_CHEERS) : []) {
      const actor = actorAt(who);
      if (actor) void celebrate(actor, say(label));
    }
  } else if (RESTS.includes(card.system.request.action)) playSound("rest");
  else if (card.system.request.action === "requestRolls") playSound("turn");
  else if (staged.has(card)) return;
  else if (rows.some(({ label }) => PAYMENTS.includes(keyOf(label)))) playSound("coins");
  else {
    const sound = wavesOf(card)
      .flatMap(({ beats }) => beats)
      .find((beat) => beat.sound)?.sound;
    if (sound) playSound(sound);
  }
}
