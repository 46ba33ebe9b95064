import { passes } from "../../rules/checks/checks";
import { modifierTerms } from "../../rules/creatures/modifiers";
import type { Creature } from "../../rules/creatures/types";
import { action } from "../../rules/engine/action";
import type { ActionContext } from "../../rules/engine/context";
import { itemsOf } from "../../rules/items/summary";
import { isInnate, isStone, type Goods } from "../../rules/items/types";
import { toGold } from "../../rules/money";
import { refuse } from "../../rules/refusal";
import { extend, type RuleSet } from "../../rules/rule-set";
import { mention, text } from "../../rules/text";
import { takeTask } from "../../rules/town/tasks";
import { craftData, formulaData } from "./fields";

const BY_RARITY = { common: 5, uncommon: 10, rare: 15, special: 20 };

export const difficultyOf = (item: Goods): number => craftData.of(item).complexity || BY_RARITY[item.rarity];

/** Rounded up, so that crafting to sell never gains. */
export const materialsFor = ({ price }: Goods): number => toGold(Math.ceil(price * 5));

export const isCraftable = (item: Goods): boolean => item.price > 0 && !isInnate(item);

function isMagical(item: Goods): boolean {
  // A rare thing that gives a bonus, and that the forge didn't make, is enchanted.
  const givesBonus = item.modifiers.length > 0 || item.aids.length > 0;
  if (givesBonus && ["rare", "special"].includes(item.rarity) && !craftData.of(item).complexity) return true;
  if (item.type === "weapon") return item.plus > 0 || item.properties.includes("magical");
  return isStone(item) || item.type === "focus" || (item.type === "consumable" && !craftData.of(item).complexity);
}

const plain = (name: string): string => name.normalize("NFKC").trim().toLowerCase().replace(/\s+/g, " ");

export const lacksFormula = (crafter: Creature, item: Goods): boolean =>
  isMagical(item) && !itemsOf(crafter, "gear").some((gear) => plain(formulaData.of(gear).teaches) === plain(item.name));

interface Project {
  item: Goods;
  /** What the GM may rule otherwise. */
  difficulty?: number;
  quick?: boolean;
}

/** A failure keeps the materials, so they are paid for only when they are used. */
async function craft(context: ActionContext, { item, difficulty = difficultyOf(item), quick }: Project): Promise<void> {
  const { creature, draft } = context;
  const cost = materialsFor(item);
  if (!isCraftable(item)) refuse("Craft.Cannot", { item: item.name });
  draft.require(!lacksFormula(creature, item), "Craft.NoFormula", { name: mention(creature), item: item.name });
  if (creature.gold < cost) refuse("Craft.Short", { name: mention(creature), cost, item: item.name });
  context.headline(text("Craft.Making", { item: item.name }), item.img);
  context.remark(text("Card.Against", { target: difficulty }));
  if (!quick) takeTask(context, creature);
  if (!(await passes(context, creature, "int", "check", modifierTerms(creature, "craft"), difficulty))) {
    context.note(creature, text("Craft.Keeps"));
    return;
  }
  context.now({ kind: "changeGold", who: creature.id, by: -cost });
  context.now({ kind: "receive", who: creature.id, items: [{ ...item, quantity: 1, resident: false }] });
}

export const actions = {
  craft: action("owner", (context, { item }: Project) => craft(context, { item })),
  craftAsRuled: action("gm", craft),
};

export const ruleSet: RuleSet = (base) =>
  extend(base, {
    actions,
  });
