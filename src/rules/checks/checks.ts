import { physicalTerms } from "../creatures/load";
import { abilityTerm, checkLevelTerm, modifierTerms } from "../creatures/modifiers";
import type { Creature } from "../creatures/types";
import { die } from "../dice/formula";
import { term, type Term } from "../dice/terms";
import type { ActionContext } from "../engine/context";
import { refuse } from "../refusal";
import { text } from "../text";
import { ABILITIES, isOneOf, type Ability } from "../vocabulary";

export const CHECK_TARGET = 15;
export const D20 = [die(20)];
const MAX_MODIFIER = 1000;
const PHYSICAL: Ability[] = ["str", "dex", "con"];

export type CheckKind = "check" | "save";

export const checkTerms = (creature: Creature, ability: Ability, kind: CheckKind): Term[] => [
  checkLevelTerm(creature),
  abilityTerm(creature, ability),
  ...modifierTerms(creature, kind),
  ...modifierTerms(creature, "d20"),
  ...(kind === "check" ? modifierTerms(creature, `${ability}Check`) : []),
  ...(PHYSICAL.includes(ability) ? physicalTerms(creature) : []),
];

/** What helps a save against fear or against a damage type. */
export function resistanceTerms(creature: Creature, threats: readonly string[]): Term[] {
  const ward = creature.effects.find((effect) => effect.ward && threats.includes(effect.ward.type));
  return [
    ...(threats.includes("afraid") ? modifierTerms(creature, "fearSave") : []),
    ...(threats.includes("fire") ? modifierTerms(creature, "heatSave") : []),
    ...(threats.includes("ice") ? modifierTerms(creature, "coldSave") : []),
    ...(ward ? [term(ward.name, 1)] : []),
  ];
}

/** A modifier that the user typed. */
export function situational(modifier = 0): Term[] {
  if (!Number.isInteger(modifier) || Math.abs(modifier) > MAX_MODIFIER) {
    refuse("Refuse.BadModifier", { value: String(modifier), max: MAX_MODIFIER });
  }
  return modifier ? [term(text("Term.Situation"), modifier)] : [];
}

export const checkLabel = (ability: Ability, kind: CheckKind) =>
  text(kind === "save" ? "Roll.Save" : "Roll.Check", { ability: text(`Ability.${ability}`) });

export async function passes(
  context: ActionContext,
  creature: Creature,
  ability: Ability,
  kind: CheckKind,
  extra: Term[] = [],
  target = CHECK_TARGET,
): Promise<boolean> {
  const terms = [...checkTerms(creature, ability, kind), ...extra];
  const rolled = await context.roll(creature, { kind: "check", label: checkLabel(ability, kind), dice: D20, terms });
  rolled.success = rolled.total >= target;
  return rolled.success;
}

export interface CheckOrder {
  ability: string;
  kind: CheckKind;
  modifier?: number;
  /** What a save is against ("afraid", or damage types), and the ids of the rule sets' tick boxes that apply. */
  against?: string[];
}

export async function rollCheck(
  context: ActionContext,
  { ability, kind, modifier, against = [] }: CheckOrder,
): Promise<boolean> {
  if (!isOneOf(ABILITIES, ability)) refuse("Refuse.Unknown", { value: ability, choices: ABILITIES.join(", ") });
  const ticked = context.rules
    .tickBoxes(context.draft, context.creature, kind, ability)
    .filter(({ id }) => against.includes(id));
  context.headline(checkLabel(ability, kind));
  context.remark(text("Card.Against", { target: CHECK_TARGET }));
  return passes(context, context.creature, ability, kind, [
    ...situational(modifier),
    ...resistanceTerms(context.creature, against),
    ...ticked,
    ...(kind === "check" ? await context.rules.distraction(context, "check") : []),
  ]);
}
