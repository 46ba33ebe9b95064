import { abilityTerm, hasTalent, modifierTerms } from "../../rules/creatures/modifiers";
import { isBeast, type Creature } from "../../rules/creatures/types";
import { term } from "../../rules/dice/terms";
import type { Draft } from "../../rules/engine/draft";
import { changesOf } from "../../rules/engine/optional";
import { isInnate } from "../../rules/items/types";
import type { Crystal, Stone } from "../../rules/items/types";
import { crystalMagic, knowsSchool, type MagicEconomy } from "../../rules/magic/economy";
import { stockOf } from "../../rules/party/supplies";
import { mention, text } from "../../rules/text";
import type { School } from "../../rules/vocabulary";
import type { changes } from "./rules";

export const fudgeChange = changesOf<typeof changes>();

export const TALLY_LIMIT = 20;
const POOL = 4;
const GIFTED = 2;

export const isArcane = (creature: Creature): boolean => knowsSchool(creature, "black");
export const isDivine = (creature: Creature): boolean => knowsSchool(creature, "white");

/** Thaumatology for black magic, and Religious Ritual for white. */
export const skillIn = ({ level, abilities }: Creature, school: School): number =>
  level + Number(abilities[school === "black" ? "int" : "wis"] >= GIFTED);

/** A cantrip costs 1. */
export const costOfSpell = ({ mana }: Crystal): number => Math.max(1, mana);

const poolOf = ({ mana }: Creature): number => Math.min(mana.value, mana.max) + mana.temp;

/** A summons goes on the tally only when the pool can't pay for it. */
export const goesOnTally = (caster: Creature, stone: Stone, poolIsShort: boolean): boolean =>
  stone.type === "crystal" ? stone.school === "white" : poolIsShort && isDivine(caster);

export function addToTally(draft: Draft, { who, by }: { who: string; by: number }): void {
  const caster = draft.creature(who);
  const tally = (caster.tally ?? 0) + by;
  if (tally < 0) draft.clamp(caster, "tally");
  caster.tally = Math.max(0, tally);
  draft.report(caster, text("Fudge.TallyNow", { tally: caster.tally }), { tone: "mana" });
}

export const fudgeEconomy: Partial<MagicEconomy> & ThisType<MagicEconomy> = {
  allowsCopying: false,
  allowsOverdraw: true,
  listedCost: costOfSpell,

  manaTerms: (creature) =>
    isArcane(creature) || (hasTalent(creature, "pact") && !isDivine(creature))
      ? [term(text("Term.Base"), POOL), abilityTerm(creature, "con"), ...modifierTerms(creature, "mana")]
      : [],

  socketObstacle: (_carrier, _holder, stone) =>
    stone.type === "crystal" && stone.form ? text("Refuse.NotCrystal", { item: stone.name }) : null,

  obstacle(caster, stone) {
    const usual = crystalMagic.obstacle.call(this, caster, stone);
    if (usual || stone.type === "nexus" || this.cost(caster, stone).burns) return usual;
    const about = { name: mention(caster), item: stone.name };
    if (stone.form === "page" && !stockOf(caster, "spellbook")) return text("Fudge.NoBook", about);
    return stone.school === "white" && stone.mana > skillIn(caster, "white") ? text("Fudge.Beyond", about) : null;
  },

  cost(caster, stone) {
    const usual = crystalMagic.cost.call(this, caster, stone);
    return stone.type === "nexus" || (usual.burns && !isInnate(stone))
      ? usual
      : { mana: costOfSpell(stone), burns: false };
  },

  costLabel: (stone, mana) =>
    text(stone.type === "crystal" && stone.school === "white" ? "Fudge.Cost" : "Card.Mana", { mana }),

  pay(draft, caster, amount, stone) {
    if (!amount) return;
    const { mana } = caster;
    if (goesOnTally(caster, stone, poolOf(caster) < amount)) {
      addToTally(draft, { who: caster.id, by: amount });
      return;
    }
    const fromTemp = Math.min(mana.temp, amount);
    if (poolOf(caster) < amount) draft.clamp(caster, "mana.value");
    mana.temp -= fromTemp;
    mana.value = Math.max(0, Math.min(mana.value, mana.max) - (amount - fromTemp));
  },

  canAfford: (caster, amount, stone) =>
    goesOnTally(caster, stone, poolOf(caster) < amount)
      ? amount === 0 || (caster.tally ?? 0) + amount <= TALLY_LIMIT
      : poolOf(caster) >= amount,

  castingTerms: (caster, { school, mana }) =>
    isBeast(caster)
      ? null
      : [term(text(`Fudge.Skill.${school}`), skillIn(caster, school)), term(text("Fudge.SpellLevel"), -mana)],
};
