import { creaturesOn } from "../../combat/sides";
import { requireAble } from "../../creatures/conditions";
import { isBeast, type Creature } from "../../creatures/types";
import type { Play } from "../../engine/play";
import type { Crystal, Stone } from "../../items/types";
import type { UseOptions } from "../../items/use";
import { cast, defaultTargets, requireTargets } from "../../magic/cast";
import { requireSound } from "../../magic/spell-numbers";
import { MINUTES } from "../../party/clock";
import { refuse } from "../../refusal";
import { text } from "../../text";
import { costOfSpell, goesOnTally, TALLY_LIMIT } from "./economy";
import { rollFudge, sufferMishap } from "./mishaps";
import { knownSpell } from "./writing";

const WORST_ROLL = -4;
const CANTRIP_COMPONENTS = 0.1;

/** Resolves to the degree of success. Below 1 the spell fails. */
async function rollCasting(play: Play, caster: Creature, crystal: Crystal): Promise<number> {
  const terms = play.rules.magic.castingTerms(caster, crystal) ?? [];
  const rolled = await rollFudge(play, caster, "spell", text("Fudge.Roll"), terms);
  rolled.success = rolled.total >= 1;
  if (!rolled.success) play.note(caster, text("Fudge.Fizzles"));
  if (crystal.school === "black" && rolled.faces.reduce((total, face) => total + face) === WORST_ROLL)
    await sufferMishap(play, caster, "disaster", costOfSpell(crystal));
  return rolled.total;
}

export async function channel(
  play: Play,
  caster: Creature,
  stone: Stone,
  shortfall: number,
): Promise<number | undefined> {
  if (isBeast(caster)) return undefined;
  const degree = stone.type === "crystal" ? await rollCasting(play, caster, stone) : undefined;
  const excess = (caster.tally ?? 0) - TALLY_LIMIT;
  const tallied = goesOnTally(caster, stone, shortfall > 0);
  if (!tallied && shortfall) await sufferMishap(play, caster, "disaster", shortfall);
  if (tallied && excess > 0 && !play.rules.magic.cost(caster, stone).burns)
    await sufferMishap(play, caster, "violation", excess);
  return degree;
}

export const componentsFor = ({ mana }: Crystal): number => mana ** 2 || CANTRIP_COMPONENTS;

/** A spell that only answers another can't be ten minutes in the casting. */
export const suitsRitual = ({ spell }: Crystal): boolean => !spell.absorb;

/** Ten minutes and components, in place of mana or tally. */
export async function ritual(play: Play, { item, ...order }: UseOptions & { item: string }): Promise<void> {
  const { creature: caster, table } = play;
  const crystal = knownSpell(play, item);
  const named = order.targets.length > 0 && crystal.spell.target !== "self";
  const targets = named ? order.targets : defaultTargets(table, caster, crystal).map(({ id }) => id);
  table.require(!table.combat, "Refuse.InCombat");
  requireAble(table, caster, ["silenced"]);
  if (!suitsRitual(crystal)) refuse("Fudge.NoRitual", { item: crystal.name });
  requireSound(crystal);
  requireTargets(table, caster, crystal, creaturesOn(table, targets));
  play.headline(crystal.name, crystal.img);
  play.remark(text("Fudge.Ritual"));
  play.remark(text("Card.TakesTurn"));
  play.takes = { minutes: MINUTES.dungeonTurn, beforehand: true };
  if (!(await play.rules.mayCast(play, caster, crystal))) return;
  play.pay({ kind: "changeGold", who: caster.id, by: -componentsFor(crystal) });
  const options = { ...order, targets, degree: await rollCasting(play, caster, crystal) };
  if (options.degree < 1) return;
  await cast(play, caster, crystal, options);
  if (!targets.length) play.unaimed = { item: crystal, options };
}
