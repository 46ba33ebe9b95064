import { allCards, type CardMessage } from "../../actions/pipeline/card";
import { isKnown } from "../../actions/world/secrets";
import { rowsSeen } from "../../actions/world/wording";
import { t } from "../../foundry/i18n";
import { PARTY_UUID } from "../../foundry/system";
import { fighters } from "../../rules/combat/sides";
import { has } from "../../rules/creatures/conditions";
import type { Creature } from "../../rules/creatures/types";
import { addExactly } from "../../rules/money";
import { readyToLevel } from "../../rules/party/sessions";
import { keyOf } from "../shared/show/script";
import { itemIn } from "./news";
import type { BattleState } from "./state";

export const victoryIn = ({ uuid }: Combat.Implementation): CardMessage | undefined =>
  allCards().findLast(
    ({ system: { request, status } }) => request.action === "victory" && request.combat === uuid && status === "done",
  );

function spoilsOn(card: CardMessage, { draft }: BattleState) {
  // A feat may add to the spoils, on a card that answers this one.
  const answers = allCards().filter(({ system }) => system.follows === card.id && system.status === "done");
  const rows = [card, ...answers].flatMap(({ system }) => rowsSeen(system)).filter(({ who }) => who === PARTY_UUID);
  const named = (key: string) => rows.filter(({ label }) => keyOf(label) === key);
  const sum = (key: string): number => named(key).reduce((total, { amount = 0 }) => addExactly(total, amount), 0);
  const rising = readyToLevel(draft).filter(isKnown);
  return {
    counts: [
      { label: t("Results.Gold"), value: sum("Row.GoldGained") },
      { label: t("Field.xp"), value: sum("Field.xp") },
    ],
    loot: named("Row.Receives").map(itemIn),
    rising: rising.length > 0 && t("Results.Rising", { names: rising.map(({ name }) => name).join(", ") }),
  };
}

/** How a fight has ended, and what it paid. */
export function resultsView(combat: Combat.Implementation, state: BattleState) {
  const { ending } = state;
  const card = (ending === "won" || ending === "routed") && victoryIn(combat);
  const isInView = (foe: Creature): boolean => isKnown(foe) && !has(foe, "dead") && !has(foe, "fled");
  const foesRemain = fighters(state.draft).some((creature) => creature.side === "foe" && isInView(creature));
  return ending && { foesRemain, title: t(`Battle.Ending.${ending}`), spoils: card && spoilsOn(card, state) };
}
