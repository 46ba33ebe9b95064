import { passes } from "../../rules/checks/checks";
import { heldBy, isWeapon } from "../../rules/combat/hands";
import { bears, is } from "../../rules/combat/weapon-traits";
import type { Creature } from "../../rules/creatures/types";
import { term } from "../../rules/dice/terms";
import { action } from "../../rules/engine/action";
import type { ActionContext } from "../../rules/engine/context";
import type { Draft } from "../../rules/engine/draft";
import { changesOf } from "../../rules/engine/optional";
import { addCopy, itemOn, ruin } from "../../rules/items/inventory";
import { itemsOf } from "../../rules/items/summary";
import { isGoods, isInnate, type Goods } from "../../rules/items/types";
import { useItem } from "../../rules/items/use";
import { refuse } from "../../rules/refusal";
import { extend, type RuleSet } from "../../rules/rule-set";
import { text } from "../../rules/text";
import { toughness } from "./fields";

const DECLARING = -2;
const DEFENSE_LOST = 2;

/** What a creature holds or wears. */
export const exposedOn = (creature: Creature): Goods[] =>
  [
    ...itemsOf(creature, "weapon").filter((weapon) => heldBy(creature).includes(weapon) || bears(weapon, "shield")),
    ...itemsOf(creature, "focus"),
    ...itemsOf(creature, "armour").filter(({ worn }) => worn),
  ].filter((item) => !item.broken && !isInnate(item));

/** The plus that a weapon must exceed. Sockets count, and anything else that is magical needs +1. */
function plusOf(item: Goods): number {
  if (item.type === "focus") return item.slots;
  return item.type === "weapon" && (item.plus > 0 || is(item, "magical")) ? item.plus : -1;
}

function damageItem(draft: Draft, change: { who: string; item: string; damage: number }): void {
  const holder = draft.creature(change.who);
  const item = itemOn(holder, change.item, isGoods);
  const { hardness, durability, wear } = toughness.of(item);
  const worn = Math.min(durability, wear + Math.max(0, change.damage - hardness));
  // Only the one in hand is struck.
  if (item.quantity > 1) addCopy(draft, holder, { ...item, quantity: item.quantity - 1 });
  item.quantity = 1;
  if (item.type === "armour") item.defense = Math.max(0, item.defense - DEFENSE_LOST);
  else toughness.set(item, { wear: worn });
  const destroyed = item.type === "armour" ? item.defense === 0 : worn === durability;
  if (destroyed) ruin(holder, item);
  const dented = item.type === "armour" || worn !== wear;
  draft.report(
    holder,
    text(destroyed ? "Sunder.Breaks" : dented ? "Sunder.Dented" : "Sunder.Holds", { item: item.name }),
    { tone: "hurt" },
  );
}

async function sunder(
  context: ActionContext,
  { item, targets, against }: { item: string; targets: string[]; against: string },
): Promise<void> {
  const weapon = itemOn(context.creature, item, isWeapon);
  const holder = context.draft.creature(targets[0] ?? refuse("Refuse.PickTarget"));
  const aim = exposedOn(holder).find(({ id }) => id === against) ?? refuse("Sunder.Nothing");
  context.draft.require(weapon.plus > plusOf(aim), "Sunder.TooMagical", { item: aim.name });
  context.remark(text("Sunder.Aimed", { item: aim.name }));
  const onCritical = async (target: Creature, total: number, damage: number): Promise<void> => {
    if (target !== holder) return;
    if (await passes(context, holder, "dex", "save", [], total))
      context.note(holder, text("Sunder.Holds", { item: aim.name }));
    else context.onConfirm(change("damageItem", { who: holder.id, item: against, damage }));
  };
  await useItem(context, {
    item,
    targets,
    twist: { attackTerms: [term(text("Sunder.Title"), DECLARING)], onCritical },
  });
}

export const actions = { sunder: action("owner", sunder, { confirmable: true }) };

const changes = { damageItem };
const change = changesOf<typeof changes>();

export const ruleSet: RuleSet = (base) => extend(base, { actions, changes });
