import { siteHere } from "../campaign/roads";
import { die } from "../dice/formula";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { restoreDailyUses } from "../items/uses";
import { useSupply } from "../party/supplies";
import type { Rest } from "../schema/fields";
import { clearFor } from "../schema/values";
import { text } from "../text";
import { abilityTerm } from "./modifiers";
import type { Carrier, Creature } from "./types";

/** A rest under one set of rules is a rest under the others, so it clears their fields too. */
export function takeRest(draft: Draft, creature: Creature, length: Rest): void {
  clearFor(length, draft.world.schemas[creature.type], creature);
  restoreDailyUses(creature);
}

export function restPools(draft: Draft, { who, fully }: { who: string; fully: boolean }): void {
  takeRest(draft, draft.creature(who), fully ? "fullRest" : "night");
}

/** Townsfolk feed the party for nothing, unless there is an inn to pay. */
function isFedFree(draft: Draft): boolean {
  const here = draft.place === "town" ? siteHere(draft) : undefined;
  return draft.place === "town" && !(here?.type === "town" && here.inn);
}

/** False if there is nothing to eat. */
export const eat = (context: ActionContext, larders: Carrier[]): boolean =>
  isFedFree(context.draft) || useSupply(context, larders, "ration");

/**
 * A night's sleep: whatever mana the magic rules give back and, after a meal, one hit die + CON.
 * On a journey of many nights, only what changes is reported.
 */
export async function sleep(
  context: ActionContext,
  creature: Creature,
  isFed: boolean,
  isTerse = false,
): Promise<void> {
  const { id: who, hp, mana } = creature;
  context.now({ kind: "stopSustaining", who });
  context.now({ kind: "leaveFight", who });
  if (isFed && !(isTerse && hp.value >= hp.max)) {
    const { total } = await context.roll(creature, {
      kind: "plain",
      label: text("Roll.Healing"),
      dice: [die(creature.hitDie)],
      terms: [abilityTerm(creature, "con")],
    });
    context.now({ kind: "heal", who, amount: Math.max(1, total) });
  } else if (!isTerse) context.note(creature, text("Row.NoRation"), { tone: "hurt" });
  if (context.rules.magic.sleepRestores && mana.max > (isTerse ? mana.value : 0))
    context.now({ kind: "refillMana", who });
  context.now({ kind: "restPools", who, fully: context.rules.magic.sleepRestores });
  await context.rules.onEvent(context, { moment: "slept", who });
}

export async function rest(context: ActionContext): Promise<void> {
  const { creature, draft } = context;

  draft.require(!draft.combat, "Refuse.InCombat");
  context.headline(text("Action.Rest"), "time:sleep");
  await sleep(context, creature, eat(context, [creature]));
}
