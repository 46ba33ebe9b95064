import { requireAble } from "../creatures/conditions";
import { hasTalent } from "../creatures/modifiers";
import type { Creature } from "../creatures/types";
import type { Draft } from "../engine/draft";
import { stamp } from "../engine/offers";
import { itemsOf } from "../items/summary";
import { offerAbsorb } from "../magic/absorb";
import { refuse } from "../refusal";
import { mention, text } from "../text";
import { foesOf } from "./sides";

/** What follows from a blow once it is known to have done harm. */
export interface Aftermath {
  strike?: { attacker: string; weapon: string; cleaves: boolean };
  /** The spell check that an Absorb would have to meet. */
  absorbable?: number;
}

function afterStrike(draft: Draft, target: Creature, strike: NonNullable<Aftermath["strike"]>, dropped: boolean): void {
  const attacker = draft.creature(strike.attacker);
  const weapon = itemsOf(attacker, "weapon").find(({ id }) => id === strike.weapon);
  if (weapon && weapon.charge < weapon.rising) weapon.charge++;
  if (!weapon || !dropped || !strike.cleaves || target.side === attacker.side || !hasTalent(attacker, "cleave")) return;
  if (draft.combat && !foesOf(draft, attacker).length) return;
  draft.offer({
    group: `cleave:${attacker.id}`,
    label: text("Talent.cleave"),
    request: {
      action: "use",
      actor: attacker.id,
      item: weapon.id,
      targets: [],
      cleave: true,
      since: [{ ...stamp(draft, attacker, "lastAct"), turn: draft.combat?.turn }],
    },
  });
}

export function requireCleave(
  draft: Draft,
  { actor, item, cleave }: { actor: string; item: string; cleave?: boolean },
): void {
  if (!cleave) return;
  const attacker = draft.creature(actor);
  requireAble(draft, attacker);
  if (!attacker.items.some(({ id }) => id === item)) refuse("Refuse.ItemGone", { name: mention(attacker) });
  if (draft.combat && !foesOf(draft, attacker).length) refuse("Refuse.CleaveTarget");
}

export function afterHarm(
  draft: Draft,
  target: Creature,
  { strike, absorbable }: Aftermath,
  harm: { lost: number; dropped: boolean },
): void {
  if (strike) afterStrike(draft, target, strike, harm.dropped);
  if (absorbable !== undefined && target.type !== "summon") offerAbsorb(draft, target, absorbable, harm.lost);
}
