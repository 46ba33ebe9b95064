import { spoilsOf } from "../../actions/records/chronicle";
import { isKnown } from "../../actions/world/secrets";
import { say } from "../../actions/cards/wording";
import { t } from "../../foundry/i18n";
import { countedLabel } from "../../rules/buttons/kind";
import { fighters } from "../../rules/combat/sides";
import { has } from "../../rules/creatures/conditions";
import type { Creature } from "../../rules/creatures/types";
import { totalsOf, type Deed } from "../../rules/party/chronicle";
import { readyToLevel } from "../../rules/party/sessions";
import type { BattleState } from "./state";

function spoilsView(spoils: Deed[], { draft }: BattleState) {
  const sum = (kind: "gold" | "xp"): number => totalsOf(spoils, kind)[0]?.amount ?? 0;
  const rising = readyToLevel(draft).filter(isKnown);
  return {
    counts: [
      { label: t("Results.Gold"), value: sum("gold") },
      { label: t("Field.xp"), value: sum("xp") },
    ],
    loot: totalsOf(spoils, "found").map(({ name, amount }) => say(countedLabel(name, String(amount)))),
    rising: rising.length > 0 && t("Results.Rising", { names: rising.map(({ name }) => name).join(", ") }),
  };
}

/** How a fight has ended, and what it paid. */
export function resultsView(combat: Combat.Implementation, state: BattleState) {
  const { ending } = state;
  const spoils = ending === "won" || ending === "routed" ? spoilsOf(combat) : [];
  const isInView = (foe: Creature): boolean => isKnown(foe) && !has(foe, "dead") && !has(foe, "fled");
  const foesRemain = fighters(state.draft).some((creature) => creature.side === "foe" && isInView(creature));
  return (
    ending && {
      foesRemain,
      title: t(`Battle.Ending.${ending}`),
      spoils: spoils.length > 0 && spoilsView(spoils, state),
    }
  );
}
