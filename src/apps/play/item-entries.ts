// What a creature can use, as lines of a menu.
import { actorAt } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import type { Creature } from "../../rules/creatures/types";
import { absorbs } from "../../rules/effects/traits";
import type { Draft } from "../../rules/engine/draft";
import { itemsOf } from "../../rules/items/summary";
import { isGoods, isScroll, type Aimed } from "../../rules/items/types";
import type { UseOptions } from "../../rules/items/use";
import { canCast, costOf, wouldOverdraw } from "../../rules/magic/payment";
import { isFinisher, isPassive, techniqueObstacle } from "../../rules/techniques/known";
import { asPrimed, primingsFor, surchargeFor } from "../../rules/techniques/priming";
import type { Entry } from "../shared/kit/menu";
import type { Chip } from "../shared/kit/widgets";
import { actionChips } from "../shared/rows/action-chips";
import { techniquesInOrder } from "../shared/rows/actions";
import { askModifiers, useOn } from "./use-item";

export const hintOf = (chips: Chip[]): string => chips.map(({ text }) => text).join(" · ");

/** One that takes none of the action is still only for its user's own turn. */
const takesAction = (item: Aimed): boolean => item.type === "weapon" || !(item.interrupt || absorbs(item));

export const techniqueEntries = (draft: Draft, creature: Creature): Entry[] =>
  techniquesInOrder(draft.rules, creature)
    .filter((technique) => !isPassive(technique))
    .map((technique) => ({
      ...itemEntry(draft, creature, technique),
      note: technique.spirit ? `${isFinisher(technique) ? "★" : ""}${technique.spirit}` : "",
      dim: techniqueObstacle(draft, creature, technique) !== null,
    }));

export function itemEntry(draft: Draft, creature: Creature, unprimed: Aimed, options: Partial<UseOptions> = {}): Entry {
  const item = asPrimed(creature, unprimed);
  const document = actorAt(creature.id)?.items.get(item.id);
  const chips = actionChips(draft.rules, creature, item);
  const breakdown = chips.flatMap(({ text, tip }) => (tip?.includes("=") ? `${text}: ${tip}` : []));
  return {
    id: [item.id, ...Object.keys(options).filter((option) => option !== "keep")].join(),
    label: isGoods(item) && item.quantity > 1 ? `${item.name} × ${item.quantity}` : item.name,
    img: item.img,
    hint: hintOf(chips),
    breakdown,
    uses: takesAction(item) ? "action" : undefined,
    aim: { item, thrown: options.thrown },
    async run(targets, asks) {
      const asked = asks ? await askModifiers(item, breakdown.join(" · ")) : {};
      return asked && document && useOn(document, targets, { ...options, ...asked, targets: undefined });
    },
  };
}

export const spellEntries = (draft: Draft, creature: Creature): Entry[] =>
  itemsOf(creature, "crystal").map((crystal) => {
    const { burns, ...cost } = costOf(draft.rules, creature, crystal);
    const mana = cost.mana + surchargeFor(primingsFor(creature, crystal));
    const note = burns ? t(isScroll(crystal) ? "Battle.Scroll" : "Battle.Burns") : mana ? String(mana) : "";
    const overdraws = wouldOverdraw(draft.rules, creature, crystal);
    return {
      ...itemEntry(draft, creature, crystal, { keep: !burns }),
      note: overdraws ? t("Battle.Overdraws", { mana }) : note,
      wary: burns || overdraws,
      dim: !overdraws && !canCast(draft.rules, creature, crystal),
    };
  });
