import { situational } from "../../rules/checks/checks";
import { alliesOf } from "../../rules/combat/sides";
import { takeAction } from "../../rules/combat/spending";
import { bareCondition, has, isOut, requireAble } from "../../rules/creatures/conditions";
import { isPerson, type Character, type Creature } from "../../rules/creatures/types";
import { action } from "../../rules/engine/action";
import type { Change } from "../../rules/engine/changes";
import type { ActionContext } from "../../rules/engine/context";
import type { Draft } from "../../rules/engine/draft";
import { changesOf } from "../../rules/engine/optional";
import { refuse } from "../../rules/refusal";
import { extend, type RuleSet } from "../../rules/rule-set";
import { mention, text } from "../../rules/text";
import { pledges, xpPrice } from "./fields";

const MAX_DONORS = 3;
const PER_HIT_DIE = 25;
const PER_SENTIENT_HIT_DIE = 100;

export const lendsTo = (donor: Creature, caster: Creature): boolean => pledges.of(donor).lendsTo.includes(caster.id);

function setPledges(
  draft: Draft,
  { who, values }: { who: string; values: Partial<ReturnType<typeof pledges.of>> },
): void {
  pledges.set(draft.person(who), values);
}

const noting = ({ id }: Creature, values: Parameters<typeof setPledges>[1]["values"]): Change =>
  change("setPledges", { who: id, values });

const pledging = (donor: Creature, { id }: Creature, lends: boolean) =>
  noting(donor, {
    lendsTo: [...pledges.of(donor).lendsTo.filter((other) => other !== id), ...(lends ? [id] : [])],
  });

export const offeringOf = (caster: Creature): number => pledges.of(caster).offering;

const donorsOf = (draft: Draft, caster: Creature): Character[] =>
  alliesOf(draft, caster)
    .filter(isPerson)
    .filter((ally) => lendsTo(ally, caster) && !isOut(ally));

/** A donor agrees beforehand, for one casting. Asking again takes it back. */
function lendXP(context: ActionContext, { to }: { to: string }): void {
  const { draft } = context;
  const donor = draft.person(context.actor.id);
  const caster = draft.person(to);
  const lending = !lendsTo(donor, caster);
  if (donor === caster) refuse("Refuse.SameOwner");
  if (lending && donorsOf(draft, caster).length >= MAX_DONORS) refuse("SharedXP.Enough", { max: MAX_DONORS });
  context.headline(text(lending ? "SharedXP.Lends" : "SharedXP.Withdraws", { name: mention(caster) }), "level:up");
  context.now(pledging(donor, caster, lending));
}

/** Each sacrifice takes the caster's action, which is the round that it adds to the casting. */
function sacrifice(context: ActionContext, { to, multiplier = 1 }: { to: string; multiplier?: number }): void {
  const { creature: caster, draft } = context;
  const victim = draft.creature(to);
  situational(multiplier);
  requireAble(draft, caster);
  if (victim === caster || victim.type === "summon" || has(victim, "dead") || multiplier < 1) refuse("SharedXP.Unfit");
  const sentient = isPerson(victim) || victim.tags.includes("sentient");
  const worth = Math.max(1, victim.level) * (sentient ? PER_SENTIENT_HIT_DIE : PER_HIT_DIE) * multiplier;
  context.headline(text("SharedXP.Sacrifice"), "condition:dead");
  takeAction(context, caster);
  context.now({ kind: "afflict", who: to, effect: bareCondition("dead") });
  context.now(noting(caster, { offering: offeringOf(caster) + worth }));
  context.note(caster, text("SharedXP.Saved"), { amount: worth, tone: "gold" });
}

function payXP(draft: Draft, { who, amount }: { who: string; amount: number }): void {
  const payer = draft.person(who);
  draft.require(payer.xp >= amount, "SharedXP.Short", { name: mention(payer), needed: amount, xp: payer.xp });
  payer.xp = Math.max(0, payer.xp - amount);
  draft.report(payer, text("SharedXP.Pays"), { amount, tone: "gold" });
}

function shareCost(context: ActionContext, caster: Character, xpCost: number): void {
  const donors = donorsOf(context.draft, caster).slice(0, MAX_DONORS);
  const cost = Math.max(0, xpCost - offeringOf(caster));
  const share = Math.floor(cost / (donors.length + 1));
  context.now(noting(caster, { offering: 0 }));
  context.now(change("payXP", { who: caster.id, amount: cost - share * donors.length }));
  for (const donor of donors) {
    context.now(change("payXP", { who: donor.id, amount: share }));
    context.now(pledging(donor, caster, false));
  }
}

export const actions = { lendXP: action("owner", lendXP), sacrifice: action("gm", sacrifice) };

const changes = { payXP, setPledges };
const change = changesOf<typeof changes>();

export const ruleSet: RuleSet = (base) =>
  extend(base, {
    async mayCast(context, caster, crystal) {
      const goesAhead = await base.mayCast(context, caster, crystal);
      const { xpCost } = xpPrice.of(crystal);
      if (goesAhead && xpCost && isPerson(caster)) shareCost(context, caster, xpCost);
      return goesAhead;
    },
    actions,
    changes,
  });
