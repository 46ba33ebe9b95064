// Simple tactics, for the forecast and for "Act for this monster". docs/gms.md states them.
import { followPattern } from "../bosses/pattern";
import { has, isOut, requireAble } from "../creatures/conditions";
import type { Creature } from "../creatures/types";
import { amountOf, averageOf } from "../dice/scaling";
import { affects, heals, isOffensive, revives, shapeOf } from "../effects/traits";
import type { ActionContext } from "../engine/context";
import { itemsOf } from "../items/summary";
import type { Crystal, Weapon } from "../items/types";
import { useItem } from "../items/use";
import { canCast, costOf, readySpells } from "../magic/payment";
import { entityOut } from "../summons/coming-and-going";
import { direct } from "../summons/direct";
import { diceLeft } from "../summons/entity";
import { isBadlyHurt } from "../techniques/appraisal";
import { tryTechniques } from "../techniques/choosing";
import { bladeOf, isTwinning, primingsFor, surchargeFor } from "../techniques/priming";
import { text } from "../text";
import { obstacleTo } from "./engaging";
import { meanBlast } from "./estimates";
import { heldBy, isUseless } from "./hands";
import { escape } from "./moving";
import { atRandom, attackAtWill, canStrike, closingIn } from "./routines";
import { alliesOf, foesOf } from "./sides";
import { hasSpent } from "./spending";
import { strikesOf } from "./weapon-numbers";
import { is } from "./weapon-traits";

/** A monster with a spell that it can repeat casts it on this many in 6, or always if it has no attack. */
const CASTING_CHANCE = 2;

function best<T>(options: readonly T[], score: (option: T) => number): T | undefined {
  if (options.length < 2) return options[0];
  const scores = options.map(score);
  return options[scores.indexOf(Math.max(...scores))];
}

const weakest = (creatures: Creature[]): Creature | undefined => best(creatures, ({ hp }) => -hp.value);

/** Whom an offensive spell would be cast on. Nobody, if it would catch a friend. */
function victimsOf(
  { draft }: ActionContext,
  caster: Creature,
  spell: Crystal,
  aim: Creature,
  foes: Creature[],
): Creature[] {
  const caught =
    spell.target === "foes"
      ? foes
      : spell.target === "area"
        ? draft.rules.field.area(draft, caster, aim, shapeOf(spell))
        : [aim];
  if (caught.some(({ side }) => side === caster.side)) return [];
  return (caught.length ? caught.filter((victim) => foes.includes(victim)) : foes).filter(
    (victim) => !spell.effects.length || spell.effects.some((effect) => affects(effect, victim)),
  );
}

const use = (context: ActionContext, { id }: { id: string }, targets: Creature[]): Promise<void> =>
  useItem(context, { item: id, targets: targets.map((target) => target.id) });

function patientOf({ draft }: ActionContext, healer: Creature): Creature | undefined {
  const needy = (ally: Creature): boolean =>
    ally.type !== "summon" && isBadlyHurt(ally) && !ally.tags.includes("undead");
  return weakest(
    alliesOf(draft, healer).filter(
      (ally) => needy(ally) && (!isOut(ally) || has(ally, "unconscious")) && !obstacleTo(draft, healer, ally, null),
    ),
  );
}

function tend(context: ActionContext, healer: Creature, spells: Crystal[]): Promise<void> | undefined {
  const cure = spells.find(
    (crystal) => heals(crystal) && !revives(crystal) && crystal.target !== "self" && !crystal.interrupt,
  );
  const patient = cure && patientOf(context, healer);
  return patient && use(context, cure, cure.target === "ally" ? [patient] : []);
}

async function actAsMonster(
  context: ActionContext,
  monster: Creature,
  foes: Creature[],
  inRange: Creature[],
): Promise<boolean> {
  // What its pattern names is kept for that step.
  const scripted = monster.type === "monster" ? monster.pattern : [];
  const spells = readySpells(context.rules, monster).filter(({ id }) => !scripted.some(({ item }) => item === id));
  const tending = tend(context, monster, spells);
  if (tending) return tending.then(() => true);
  const tricks = spells.filter(
    (crystal) =>
      !heals(crystal) &&
      !crystal.interrupt &&
      (isOffensive(crystal) || !monster.effects.some(({ name }) => name === crystal.name)),
  );
  const feelsLikeCasting = async (): Promise<boolean> =>
    tricks.length > 0 && (!itemsOf(monster, "weapon").length || (await context.chance(CASTING_CHANCE)));
  const trick =
    tricks.find(({ uses }) => uses.max && uses.per === "fight") ??
    ((await feelsLikeCasting()) ? await atRandom(context, monster, tricks) : undefined);
  const aim = trick && (await atRandom(context, monster, inRange));
  const targets = trick && aim && (isOffensive(trick) ? victimsOf(context, monster, trick, aim, inRange) : [monster]);
  if (!trick || !targets?.length) return attackAtWill(context, monster, foes);
  await use(context, trick, trick.target === "allies" ? [] : targets);
  return true;
}

const weaponScore = (wielder: Creature, weapon: Weapon): number =>
  Math.min(averageOf(amountOf(weapon.damage, weapon.name, wielder)), (wielder.hitDie + 1) / 2) *
    strikesOf(wielder, weapon) +
  weapon.plus;

async function actAsHero(
  context: ActionContext,
  hero: Creature,
  foes: Creature[],
  inRange: Creature[],
): Promise<boolean> {
  const canAfford = (spell: Crystal): boolean =>
    costOf(context.rules, hero, spell).mana + surchargeFor(primingsFor(hero, spell)) <=
    hero.mana.value + hero.mana.temp;
  const ready = readySpells(context.rules, hero);
  const spells = hero.effects.some(({ primed }) => primed?.element) ? ready.filter(canAfford) : ready;
  const tending = tend(context, hero, spells);
  if (tending) return tending.then(() => true);
  const nexus = itemsOf(hero, "nexus").find(
    (stone) => diceLeft(stone) > 0 && canCast(context.rules, hero, stone) && !entityOut(context.draft, hero),
  );
  if (nexus) return use(context, nexus, []).then(() => true);
  const aim = weakest(inRange);
  const blasts =
    aim && spells.length && !bladeOf(hero)
      ? spells
          .filter((crystal) => isOffensive(crystal) && meanBlast(hero, crystal) > 0)
          .map((crystal) => ({ crystal, victims: victimsOf(context, hero, crystal, aim, inRange) }))
      : [];
  const blast = best(blasts, ({ crystal, victims }) => meanBlast(hero, crystal) * victims.length);
  if (blast?.victims.length) return use(context, blast.crystal, blast.victims).then(() => true);
  const inHand = [...heldBy(hero), ...itemsOf(hero, "weapon").filter((weapon) => is(weapon, "unarmed"))];
  const weapon = best(
    inHand.filter((option) => !isUseless(option) && foes.some((foe) => canStrike(context, hero, option, foe))),
    (option) => weaponScore(hero, option),
  );
  const target = weapon && weakest(foes.filter((foe) => canStrike(context, hero, weapon, foe)));
  if (target) await use(context, weapon, [target]);
  return target !== undefined;
}

/** Picks an action and a target for the acting creature, and takes it. */
export async function actAlone(context: ActionContext): Promise<void> {
  const { creature, draft } = context;
  requireAble(draft, creature);
  context.headline(text("Action.Attack"));
  if (has(creature, "prone")) context.now({ kind: "cure", who: creature.id, conditions: ["prone"] });
  if (has(creature, "afraid")) {
    context.headline(text("Action.Flee"));
    return escape(context, creature);
  }
  if (creature.type === "monster" && creature.pattern.length && (await followPattern(context, creature))) return;
  if (itemsOf(creature, "technique").length && (await tryTechniques(context, creature))) return;
  const mayCastTwice = creature.effects.some(isTwinning);
  const attempt = async (): Promise<boolean> => {
    const foes = foesOf(draft, creature);
    const inRange = foes.filter((foe) => !obstacleTo(draft, creature, foe, null));
    const aim = creature.type === "summon" ? weakest(inRange) : undefined;
    if (!aim) return (creature.type === "monster" ? actAsMonster : actAsHero)(context, creature, foes, inRange);
    await direct(context, { targets: [aim.id] });
    return true;
  };
  if (await closingIn(context, creature, attempt)) {
    if (mayCastTwice && !hasSpent(creature, "action")) await attempt();
    return;
  }
  context.note(creature, text("Row.NoTarget"));
  context.now({ kind: "act", who: creature.id, token: context.token, use: "action" });
}

/** The target for an offer that was left open, such as a cleave. */
export const targetForOffer = (context: ActionContext, item: string | undefined): Creature | undefined => {
  const { creature, draft } = context;
  const weapon = itemsOf(creature, "weapon").find(({ id }) => id === item);
  return weakest(
    foesOf(draft, creature).filter((foe) =>
      weapon ? canStrike(context, creature, weapon, foe) : !obstacleTo(draft, creature, foe, null),
    ),
  );
};
