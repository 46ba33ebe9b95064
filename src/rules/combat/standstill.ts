// When a turn, or a whole fight, has nothing left in it.
import { hindrance } from "../creatures/conditions";
import { isCreature, type Creature } from "../creatures/types";
import { harmOf, isOffensive } from "../effects/traits";
import type { Draft } from "../engine/draft";
import { itemsOf } from "../items/summary";
import type { Weapon } from "../items/types";
import { canCast } from "../magic/payment";
import { damageTaken } from "./damage";
import { sitsOut } from "./order";
import { canStrike, routineOf, routinesOf } from "./routines";
import { standing } from "./sides";
import { is } from "./weapon-traits";

/** Whether it can act now, or will once some rounds have passed. */
function willAct(creature: Creature): boolean {
  const lasting = creature.effects.filter(({ until }) => until === undefined || until === "fightEnd");
  return !hindrance({ ...creature, effects: lasting }, 0);
}

function canHarm(draft: Draft, monster: Creature, target: Creature): boolean {
  const hurtsWith = (weapon: Weapon): boolean => {
    const parts = [{ amount: 100, type: weapon.damageType, magical: is(weapon, "magical") }];
    return canStrike({ draft }, monster, weapon, target) && damageTaken(target, { parts }).amount > 0;
  };
  const blasts = itemsOf(monster, "crystal").filter(
    (spell) => isOffensive(spell) && spell.effects.some(harmOf) && canCast(draft.rules, monster, spell),
  );
  return blasts.length > 0 || routinesOf(monster).some((routine) => routineOf(monster, routine).some(hurtsWith));
}

/** No hero will ever act again by themselves, and no monster can finish them, so more rounds would change nothing. */
export function isStandstill(draft: Draft): boolean {
  const left = standing(draft);
  const heroes = left.filter(({ side }) => side === "party");
  const foes = left.filter(({ side }) => side === "foe");
  if (!heroes.length || !foes.length || heroes.some(willAct)) return false;
  return !foes.some((foe) => willAct(foe) && heroes.some((hero) => canHarm(draft, foe, hero)));
}

/** Whether a turn has nothing left in it, while the fight can still go on. */
export function isIdle(draft: Draft, who: string | null | undefined): boolean {
  const hasTwoSides = new Set(standing(draft).map(({ side }) => side)).size > 1;
  if (!who || !hasTwoSides || isStandstill(draft)) return false;
  const creature = draft.find(who);
  const round = draft.combat?.round ?? 0;
  return !isCreature(creature) || draft.rules.actingIn(draft, creature).every((other) => sitsOut(other, round));
}
