// The banner over the stage.
import type { CardMessage } from "../../actions/cards/card";
import { say, seenAs } from "../../actions/cards/wording";
import { t } from "../../foundry/i18n";
import { PARTY_UUID } from "../../foundry/system";
import { strikerIn } from "../../rules/engine/events";
import { changesOn } from "./script";

export interface Headline {
  /** A language key that takes `name` and `move`. */
  key: string;
  name: string;
  move: string;
  /** Whoever raises their hands for it, if it is a spell or an item. */
  caster?: string;
}

/** These happen to their actor, or are told by a page, or are trades, and their rows say it all. */
const SUFFERED = [
  "damage",
  "healing",
  "adjust",
  "reconcile",
  "inflict",
  "playPage",
  "goOnWithStory",
  "readAloud",
  "buy",
  "sell",
];

export function headlineOf(card: CardMessage): Headline | undefined {
  const { outcome, request, faces, rows } = card.system;
  if (SUFFERED.includes(request.action)) return undefined;
  const { id, name } = seenAs(request.actor, faces);
  const move = say(outcome.title, faces);
  if (request.actor === PARTY_UUID) return { key: "News.Happens", name: "", move };
  if (!id) return { key: "News.Happens", name: "", move: t("Card.UnseenActs") };
  const kinds = changesOn(card).map(({ kind }) => kind);
  if (kinds.includes("arrive")) return { key: "News.Summons", name, move, caster: id };
  if (rows.some((row) => strikerIn(row) === id)) return { key: "News.Attacks", name, move };
  if (kinds.includes("payForStone")) return { key: "News.Casts", name, move, caster: id };
  return ["use", "land", "direct", "burst"].includes(request.action)
    ? { key: "News.Uses", name, move, caster: id }
    : { key: "News.Does", name, move };
}
