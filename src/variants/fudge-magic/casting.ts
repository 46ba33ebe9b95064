import { creaturesOn } from "../../rules/combat/sides";
import { requireAble } from "../../rules/creatures/conditions";
import { isBeast, type Creature } from "../../rules/creatures/types";
import { absorbs, requireSound } from "../../rules/effects/traits";
import type { ActionContext } from "../../rules/engine/context";
import type { Crystal, Stone } from "../../rules/items/types";
import type { UseOptions } from "../../rules/items/use";
import { cast } from "../../rules/magic/cast";
import { defaultTargets, requireTargets } from "../../rules/magic/targets";
import { MINUTES } from "../../rules/party/clock";
import { refuse } from "../../rules/refusal";
import { text } from "../../rules/text";
import { costOfSpell, goesOnTally, TALLY_LIMIT } from "./economy";
import { rollFudge, sufferMishap } from "./mishaps";
import { knownSpell } from "./writing";

const WORST_ROLL = -4;
const CANTRIP_COMPONENTS = 0.1;

/** Resolves to the degree of success. Below 1 the spell fails. */
async function rollCasting(context: ActionContext, caster: Creature, crystal: Crystal): Promise<number> {
  const terms = context.rules.magic.castingTerms(caster, crystal) ?? [];
  const rolled = await rollFudge(context, caster, "spell", text("Fudge.Roll"), terms);
  rolled.success = rolled.total >= 1;
  if (!rolled.success) context.note(caster, text("Fudge.Fizzles"));
  if (crystal.school === "black" && rolled.faces.reduce((total, face) => total + face) === WORST_ROLL)
    await sufferMishap(context, caster, "disaster", costOfSpell(crystal));
  return rolled.total;
}

export async function channel(
  context: ActionContext,
  caster: Creature,
  stone: Stone,
  shortfall: number,
): Promise<number | undefined> {
  if (isBeast(caster)) return undefined;
  const degree = stone.type === "crystal" ? await rollCasting(context, caster, stone) : undefined;
  const excess = (caster.tally ?? 0) - TALLY_LIMIT;
  const tallied = goesOnTally(caster, stone, shortfall > 0);
  if (!tallied && shortfall) await sufferMishap(context, caster, "disaster", shortfall);
  if (tallied && excess > 0 && !context.rules.magic.cost(caster, stone).burns)
    await sufferMishap(context, caster, "violation", excess);
  return degree;
}

export const componentsFor = ({ mana }: Crystal): number => mana ** 2 || CANTRIP_COMPONENTS;

/** A spell that only answers another can't be ten minutes in the casting. */
export const suitsRitual = (crystal: Crystal): boolean => !absorbs(crystal);

/** Ten minutes and components, in place of mana or tally. */
export async function ritual(context: ActionContext, { item, ...order }: UseOptions & { item: string }): Promise<void> {
  const { creature: caster, draft } = context;
  const crystal = knownSpell(context, item);
  const named = order.targets.length > 0 && crystal.target !== "self";
  const targets = named ? order.targets : defaultTargets(draft, caster, crystal).map(({ id }) => id);
  draft.require(!draft.combat, "Refuse.InCombat");
  requireAble(draft, caster, ["silenced"]);
  if (!suitsRitual(crystal)) refuse("Fudge.NoRitual", { item: crystal.name });
  requireSound(crystal);
  requireTargets(draft, caster, crystal, creaturesOn(draft, targets));
  context.headline(crystal.name, crystal.img);
  context.remark(text("Fudge.Ritual"));
  context.remark(text("Card.TakesTurn"));
  context.takes = { minutes: MINUTES.dungeonTurn, beforehand: true };
  if (!(await context.rules.mayCast(context, caster, crystal))) return;
  if (crystal.uses.max) context.now({ kind: "spendUse", who: caster.id, item });
  context.now({ kind: "changeGold", who: caster.id, by: -componentsFor(crystal) });
  const options = { ...order, targets, degree: await rollCasting(context, caster, crystal) };
  if (options.degree < 1) return;
  await cast(context, caster, crystal, options);
  if (!targets.length) context.unaimed = { item: crystal, options };
}
