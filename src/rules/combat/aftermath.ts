import { hasTalent } from "../creatures/modifiers";
import type { Creature } from "../creatures/types";
import { stamp } from "../engine/offers";
import type { Table } from "../engine/table";
import { itemsOf } from "../items/inventory";
import { offerAbsorb } from "../magic/absorb";
import { text } from "../text";
import { foesOf } from "./sides";

/** What follows from a blow once it is known to have done harm. */
export interface Aftermath {
  strike?: { attacker: string; weapon: string; cleaves: boolean };
  /** The spell check that an Absorb would have to meet. */
  absorbable?: number;
}

function afterStrike(table: Table, target: Creature, strike: NonNullable<Aftermath["strike"]>, dropped: boolean): void {
  const attacker = table.creature(strike.attacker);
  const weapon = itemsOf(attacker, "weapon").find(({ id }) => id === strike.weapon);
  if (weapon && weapon.charge < weapon.rising) weapon.charge++;
  if (!weapon || !dropped || !strike.cleaves || target.side === attacker.side || !hasTalent(attacker, "cleave")) return;
  if (table.combat && !foesOf(table, attacker).length) return;
  table.offer({
    group: `cleave:${attacker.id}`,
    label: text("Talent.cleave"),
    request: {
      action: "use",
      actor: attacker.id,
      item: weapon.id,
      targets: [],
      cleave: true,
      since: [stamp(table, attacker, "lastAct")],
    },
  });
}

export function afterHarm(
  table: Table,
  target: Creature,
  { strike, absorbable }: Aftermath,
  harm: { lost: number; dropped: boolean },
): void {
  if (strike) afterStrike(table, target, strike, harm.dropped);
  if (absorbable !== undefined && target.type !== "summon") offerAbsorb(table, target, absorbable, harm.lost);
}
