import { isBoss } from "../bosses/thresholds";
import { rollChance } from "../checks/skill-rolls";
import { chanceOf } from "../checks/skills";
import { bareCondition, has, isOut } from "../creatures/conditions";
import { modifierTerms } from "../creatures/modifiers";
import type { Creature, Monster } from "../creatures/types";
import { die } from "../dice/formula";
import { term, type Term } from "../dice/terms";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { refuse } from "../refusal";
import { mention, text } from "../text";
import { ATTITUDES, type Attitude } from "../vocabulary";
import { escape } from "./moving";
import { creaturesOn, standing } from "./sides";

export const isMonster = (creature: Creature): creature is Monster => creature.type === "monster";

export const moraleTerms = (monster: Monster): Term[] => [
  term(text("Field.morale"), monster.morale),
  ...modifierTerms(monster, "morale"),
];

/** A charm improves a monster's reaction by one step. */
export const attitudeOf = (monster: Monster): Attitude =>
  ATTITUDES[ATTITUDES.indexOf(monster.attitude) + Number(has(monster, "charmed"))] ?? "friendly";

const BREAKS = ["flee", "surrender"] as const;

/** The GM chooses how they break. With no GM, they run. */
async function offerToBreak(context: ActionContext, shaken: Monster[]): Promise<void> {
  if (!shaken.length) return;
  const who = shaken.map(({ id }) => id);
  if (context.draft.world.runsItself) return breakRanks(context, { who, how: "flee" });
  const offers = BREAKS.map((how) => ({
    group: "morale",
    public: true,
    label: text(`Morale.${how}`),
    request: {
      action: "breakRanks",
      actor: context.draft.world.partyId,
      combat: context.draft.combat?.id,
      who,
      how,
    } as const,
  }));
  context.onConfirm({ kind: "offer", offers });
}

export async function checkMorale(context: ActionContext): Promise<void> {
  const { creature } = context;
  if (!isMonster(creature)) refuse("Refuse.NotCreature");
  context.draft.require(!isBoss(creature), "Refuse.Boss", { name: mention(creature) });
  context.headline(text("Field.morale"), "morale:check");
  if (!(await rollChance(context, creature, text("Field.morale"), moraleTerms(creature))))
    await offerToBreak(context, [creature]);
}

/** One die for the whole side, against each monster's own morale. */
export async function checkSideMorale(context: ActionContext): Promise<void> {
  const monsters = standing(context.draft)
    .filter(isMonster)
    .filter((monster) => !isBoss(monster));
  const [first] = monsters;
  if (!first) return;
  context.headline(text("Field.morale"), "morale:check");
  const { total } = await context.roll(first, {
    kind: "plain",
    label: text("Field.morale"),
    dice: [die(6)],
    terms: [],
  });
  const shaken = monsters.filter((monster) => total > chanceOf(moraleTerms(monster)));
  for (const monster of monsters)
    context.note(monster, text(shaken.includes(monster) ? "Row.Wavers" : "Row.Holds"), {
      tone: shaken.includes(monster) ? "hurt" : "plain",
    });
  await offerToBreak(context, shaken);
}

export function requireShaken(draft: Draft, { who }: { who: string[] }): void {
  if (creaturesOn(draft, who).every(isOut)) refuse("Refuse.NoFoes");
}

export async function breakRanks(
  context: ActionContext,
  { who, how }: { who: string[]; how: (typeof BREAKS)[number] },
): Promise<void> {
  context.headline(text(`Morale.${how}`), "morale:check");
  for (const monster of creaturesOn(context.draft, who).filter((creature) => !isOut(creature))) {
    if (how === "surrender")
      context.onConfirm({ kind: "afflict", who: monster.id, effect: bareCondition("surrendered") });
    else await escape(context, monster);
    // One that is cornered keeps trying.
    if (!isOut(monster))
      context.onConfirm({ kind: "afflict", who: monster.id, effect: bareCondition("afraid", "fightEnd") });
  }
}
