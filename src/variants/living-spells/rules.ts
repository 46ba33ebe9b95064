import { passes } from "../../rules/checks/checks";
import { react } from "../../rules/combat/spending";
import { isBeast, isCreature, type Creature } from "../../rules/creatures/types";
import { isOffensive, isOnlyCure, revives } from "../../rules/effects/traits";
import { action } from "../../rules/engine/action";
import type { ActionContext } from "../../rules/engine/context";
import { itemsOf } from "../../rules/items/summary";
import type { Crystal } from "../../rules/items/types";
import { useItem } from "../../rules/items/use";
import { canCast, costOf } from "../../rules/magic/payment";
import { refuse } from "../../rules/refusal";
import { extend, type RuleSet } from "../../rules/rule-set";
import { text } from "../../rules/text";
import { nature } from "./fields";

const LOOSE = 20;
const SET = 10;

function masters(context: ActionContext, caster: Creature, crystal: Crystal): Promise<boolean> {
  const target = (costOf(context.rules, caster, crystal).burns ? LOOSE : SET) + crystal.mana;
  // An interrupt has used the reaction already.
  if (!crystal.interrupt) react(context, caster, "interrupt");
  context.remark(text("Card.Against", { target }));
  return passes(context, caster, "int", "check", [], target);
}

/** A helpful spell that gets loose falls on its caster. Any other waits on its card for a target. */
async function holdBack(context: ActionContext, caster: Creature, crystal: Crystal): Promise<void> {
  const { id } = crystal;
  const { temper } = nature.of(crystal);
  const wouldWork = !revives(crystal) && !isOnlyCure(crystal);
  if (temper !== "eager" || isBeast(caster) || !wouldWork || !canCast(context.rules, caster, crystal)) return;
  if (await masters(context, caster, crystal)) return;
  context.note(caster, text("Living.Escapes", { item: crystal.name }), { tone: "mana" });
  await useItem(context, { item: id, targets: isOffensive(crystal) || crystal.target === "allies" ? [] : [caster.id] });
  if (context.unaimed) context.unaimed.byGM = true;
}

async function examine(context: ActionContext, { item }: { item: string }): Promise<void> {
  const { creature } = context;
  const crystal = itemsOf(creature, "crystal").find(({ id }) => id === item) ?? refuse("Refuse.NoLoose");
  context.headline(crystal.name, crystal.img);
  const { temper } = nature.of(crystal);
  context.note(creature, text(temper ? `Temper.${temper}` : "Living.Calm"));
  if (costOf(context.rules, creature, crystal).burns) await holdBack(context, creature, crystal);
}

export const actions = { examine: action("owner", examine) };

export const ruleSet: RuleSet = (base) =>
  extend(base, {
    async mayCast(context, caster, crystal) {
      if (nature.of(crystal).temper !== "reluctant" || isBeast(caster) || (await masters(context, caster, crystal)))
        return base.mayCast(context, caster, crystal);
      context.note(caster, text("Living.Balks", { item: crystal.name }));
      return false;
    },
    async onEvent(context, event) {
      if (event.moment !== "stoneSet" || !isCreature(context.actor)) return;
      const crystal = itemsOf(context.actor, "crystal").find(({ id }) => id === event.item);
      if (crystal) await holdBack(context, context.actor, crystal);
    },
    actions,
  });
