// What a creature can use, as lines of a menu.
import { actorAt } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import type { Creature } from "../../rules/creatures/types";
import { absorbs } from "../../rules/effects/traits";
import type { Draft } from "../../rules/engine/draft";
import { itemsOf } from "../../rules/items/summary";
import { isScroll, type Aimed } from "../../rules/items/types";
import type { UseOptions } from "../../rules/items/use";
import { canCast, costOf, wouldOverdraw } from "../../rules/magic/payment";
import type { Entry } from "../shared/kit/menu";
import type { Chip } from "../shared/kit/widgets";
import { actionChips } from "../shared/rows/action-chips";
import { askModifiers, useOn } from "./use-item";

export const hintOf = (chips: Chip[]): string => chips.map(({ text }) => text).join(" · ");

export function itemEntry(draft: Draft, creature: Creature, item: Aimed, options: Partial<UseOptions> = {}): Entry {
  const document = actorAt(creature.id)?.items.get(item.id);
  const chips = actionChips(draft.rules, creature, item);
  const breakdown = chips.flatMap(({ text, tip }) => (tip?.includes("=") ? `${text}: ${tip}` : []));
  return {
    id: [item.id, ...Object.keys(options).filter((option) => option !== "keep")].join(),
    label: item.quantity > 1 ? `${item.name} × ${item.quantity}` : item.name,
    img: item.img,
    hint: hintOf(chips),
    breakdown,
    uses: item.type !== "weapon" && (item.interrupt || absorbs(item)) ? undefined : "action",
    aim: { item, thrown: options.thrown },
    async run(targets, asks) {
      const asked = asks ? await askModifiers(item, breakdown.join(" · ")) : {};
      return asked && document && useOn(document, targets, { ...options, ...asked, targets: undefined });
    },
  };
}

export const spellEntries = (draft: Draft, creature: Creature): Entry[] =>
  itemsOf(creature, "crystal").map((crystal) => {
    const { mana, burns } = costOf(draft.rules, creature, crystal);
    const note = burns ? t(isScroll(crystal) ? "Battle.Scroll" : "Battle.Burns") : mana ? String(mana) : "";
    const overdraws = wouldOverdraw(draft.rules, creature, crystal);
    return {
      ...itemEntry(draft, creature, crystal, { keep: !burns }),
      note: overdraws ? t("Battle.Overdraws", { mana }) : note,
      wary: burns || overdraws,
      dim: !overdraws && !canCast(draft.rules, creature, crystal),
    };
  });
