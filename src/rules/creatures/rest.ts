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

/** A night's sleep: whatever mana the magic rules give back, and one hit die + CON. Outside town the healing takes a ration. */
export async function sleep(context: ActionContext, creature: Creature, larders: Carrier[]): Promise<void> {
  const who = creature.id;
  context.now({ kind: "stopSustaining", who });
  context.now({ kind: "leaveFight", who });
  if (context.draft.place === "town" || useSupply(context, larders, "ration")) {
    const { total } = await context.roll(creature, {
      kind: "plain",
      label: text("Roll.Healing"),
      dice: [die(creature.hitDie)],
      terms: [abilityTerm(creature, "con")],
    });
    context.now({ kind: "heal", who, amount: Math.max(1, total) });
  } else context.note(creature, text("Row.NoRation"), { tone: "hurt" });
  if (context.rules.magic.sleepRestores && creature.mana.max > 0) context.now({ kind: "refillMana", who });
  context.now({ kind: "restPools", who, fully: context.rules.magic.sleepRestores });
  await context.rules.onEvent(context, { moment: "slept", who });
}

export async function rest(context: ActionContext): Promise<void> {
  const { creature, draft } = context;

  draft.require(!draft.combat, "Refuse.InCombat");
  context.headline(text("Action.Rest"), "time:sleep");
  await sleep(context, creature, [creature]);
}
