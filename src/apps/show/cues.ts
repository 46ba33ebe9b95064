// What is heard of cards and menus, with or without the battle screen.
import { isTold, type CardMessage } from "../../actions/cards/card";
import { rowsSeen } from "../../actions/cards/wording";
import { actorAt } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { openScreens } from "./frame";
import { celebrate } from "./level-up";
import { pace } from "./motion";
import { wavesOf } from "./script";
import { playSound, staged } from "./sounds";

const RESTS = ["camp", "rest", "lodge", "townTurn"];
const MAX_CHEERS = 4;

/** The game screen sounds each event as this user comes to it. */
const isSoundedAsRead = (card: CardMessage): boolean =>
  (isTold(card.system.request) && !openScreens.battle) || openScreens.game?.reads(card) === true;

export function cueCard(card: CardMessage): void {
  const rows = rowsSeen(card.system);
  const levels = new Map(rows.flatMap((row) => (row.event === "levelled" ? [[row.who, row.level] as const] : [])));
  if (levels.size && card.system.request.action !== "create") {
    playSound("level-up");
    for (const [who, level] of pace() ? [...levels].slice(0, MAX_CHEERS) : []) {
      const actor = actorAt(who);
      if (actor) void celebrate(actor, t("Row.Level", { level }));
    }
  } else if (isSoundedAsRead(card)) return;
  else if (RESTS.includes(card.system.request.action)) playSound("rest");
  else if (card.system.request.action === "requestRolls") playSound("turn");
  else if (staged.has(card)) return;
  else if (rows.some(({ event }) => event === "goldGained" || event === "traded")) playSound("coins");
  else {
    const sound = wavesOf(card)
      .flatMap(({ beats }) => beats)
      .find((beat) => beat.sound)?.sound;
    if (sound) playSound(sound);
  }
}
