// Whom a spell can fall on.
import { requireReach } from "../combat/engaging";
import { inMelee } from "../combat/positions";
import { alliesOf, foesOf } from "../combat/sides";
import { has, isOut } from "../creatures/conditions";
import { requireNewlyDead } from "../creatures/health";
import type { Creature } from "../creatures/types";
import { cureChoices, isOffensive, isOnlyCure, revives, shapeOf, takesMany } from "../effects/traits";
import type { Draft } from "../engine/draft";
import type { Power } from "../items/types";
import { refuse } from "../refusal";
import { mention } from "../text";

const reachable = (caster: Creature, creatures: Creature[]): Creature[] =>
  creatures.filter(
    (other) => other.side === caster.side || (other.fight.position !== "concealed" && !has(other, "sheltered")),
  );

export const everyFoe = (draft: Draft, caster: Creature): Creature[] => reachable(caster, foesOf(draft, caster));

export const everyAlly = (draft: Draft, caster: Creature): Creature[] =>
  alliesOf(draft, caster).filter(
    (ally) => !has(ally, "dead") && !has(ally, "fled") && !(ally.type === "summon" && isOut(ally)),
  );

/** Whom an area would catch. A technique spares its user's side, and with no foe in the melee takes the fight to them all. */
export function areaOf(draft: Draft, user: Creature, power: Power, centre?: Creature): Creature[] {
  const caught = draft.rules.field.area(draft, user, centre, shapeOf(power));
  if (power.type !== "technique") return caught;
  const foes = caught.filter(({ side }) => side !== user.side);
  return foes.length ? foes : foesOf(draft, user);
}

/** Whom a spell falls on when nobody is named. An area may be centred on someone. */
export function defaultTargets(draft: Draft, caster: Creature, power: Power, centre?: Creature): Creature[] {
  switch (power.target) {
    case "area":
      return reachable(caster, areaOf(draft, caster, power, centre));
    case "foes":
      return everyFoe(draft, caster);
    case "allies":
      return everyAlly(draft, caster);
    case "ally":
      return power.type === "crystal" ? [] : [caster];
    case "foe":
      return [];
    default:
      return [caster];
  }
}

/** Refuses a spell that could not work on these targets, before anything is paid. */
export function requireTargets(draft: Draft, caster: Creature, power: Power, targets: Creature[]): void {
  const item = power.name;
  if (targets.length > 1 && !takesMany(power)) refuse("Refuse.OneTarget", { item });
  for (const target of targets) {
    const name = mention(target);
    requireReach(draft, caster, target, null);
    if (revives(power)) requireNewlyDead(draft, target);
    else if (!isOffensive(power) && targets.every((other) => has(other, "dead")))
      draft.require(false, "Refuse.BeyondHealing", { name });
    if (isOnlyCure(power) && !takesMany(power))
      draft.require(cureChoices(power, target)?.length !== 0, "Refuse.NothingToCure", { name, item });
  }
}

/** A chain runs on through the other enemies in its first target's melee. */
export function chained(draft: Draft, caster: Creature, named: Creature[]): Creature[] {
  const [first] = named;
  if (!first || named.length > 1 || (draft.rules.field.hasMelee && !inMelee(first))) return named;
  return [
    first,
    ...draft.rules.field
      .area(draft, caster, first, "group")
      .filter((other) => other !== first && other.side !== caster.side),
  ];
}
