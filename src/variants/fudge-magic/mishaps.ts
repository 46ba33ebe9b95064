import { alliesOf, standing } from "../../rules/combat/sides";
import { bareCondition, isOut } from "../../rules/creatures/conditions";
import { lasting } from "../../rules/creatures/lasting-effects";
import type { Creature } from "../../rules/creatures/types";
import type { Rolled, RollKind } from "../../rules/dice/dice";
import { die } from "../../rules/dice/formula";
import { term, type Term } from "../../rules/dice/terms";
import type { ActionContext } from "../../rules/engine/context";
import type { Draft } from "../../rules/engine/draft";
import { changeGold } from "../../rules/gold";
import { spendMana } from "../../rules/magic/mana";
import { toGold } from "../../rules/money";
import { text, type Label } from "../../rules/text";
import type { Condition, DamageType } from "../../rules/vocabulary";
import { fudgeChange } from "./economy";

interface Mishap {
  /** So many d6, to the caster unless it spreads. */
  harm?: [dice: number, type: DamageType];
  spreads?: "allies" | "everyone";
  /** For so many rounds. 0 is until the fight ends or time passes. */
  affliction?: [Condition, rounds: number];
  drains?: true;
  tally?: number;
  tithe?: true;
}

/** From a result of 0 or less to one of 8 or more. The language file tells each one's story. */
const TABLES = {
  disaster: [
    {},
    { affliction: ["unbalanced", 1] },
    { affliction: ["prone", 1] },
    { drains: true },
    { harm: [1, "psychic"] },
    { affliction: ["silenced", 3], drains: true },
    { harm: [1, "psychic"], affliction: ["confused", 3] },
    { harm: [2, "fire"], spreads: "allies" },
    { harm: [4, "lightning"], spreads: "everyone", drains: true },
  ],
  violation: [
    {},
    { tally: 1 },
    { tithe: true },
    { affliction: ["weakened", 3] },
    { affliction: ["blinded", 3] },
    { harm: [1, "radiance"] },
    { affliction: ["silenced", 0] },
    { harm: [2, "radiance"], tally: 5 },
    { harm: [4, "radiance"], spreads: "allies", tally: 10 },
  ],
} satisfies Record<string, Mishap[]>;

export const rollFudge = (
  context: ActionContext,
  roller: Creature,
  kind: RollKind,
  label: Label,
  terms: Term[],
): Promise<Rolled> => context.roll(roller, { kind, label, dice: [die(3, 4)], terms, fudge: true });

function victimsOf({ draft }: ActionContext, caster: Creature, { spreads }: Mishap): Creature[] {
  if (!spreads) return [caster];
  return (spreads === "everyone" && draft.combat ? standing(draft) : alliesOf(draft, caster)).filter(
    (other) => !isOut(other),
  );
}

// These take whatever there is when they land, which on a held card may be less than when it was rolled.
export function drainPool(draft: Draft, { who }: { who: string }): void {
  const { value, temp } = draft.creature(who).mana;
  if (value + temp) spendMana(draft, { who, amount: value + temp });
}

export function takeTithe(draft: Draft, { who }: { who: string }): void {
  const { gold } = draft.creature(who);
  if (gold >= 1) changeGold(draft, { who, by: -toGold(Math.floor(gold)) });
}

export async function sufferMishap(
  context: ActionContext,
  caster: Creature,
  name: keyof typeof TABLES,
  severity: number,
): Promise<void> {
  const label = text(`Fudge.Table.${name}`);
  const { total } = await rollFudge(context, caster, "plain", label, [term(label, severity)]);
  const row = Math.max(0, Math.min(TABLES[name].length - 1, total));
  const mishap: Mishap = TABLES[name][row] ?? {};
  const { harm, affliction, drains, tally, tithe } = mishap;
  const who = caster.id;
  context.remark(label);
  context.note(caster, text(`Fudge.${name}.${row}`), { tone: row ? "hurt" : "plain" });
  if (drains) context.onConfirm(fudgeChange("drainPool", { who }));
  if (tally) context.onConfirm(fudgeChange("addToTally", { who, by: tally }));
  if (tithe) context.onConfirm(fudgeChange("takeTithe", { who }));
  if (affliction)
    context.onConfirm({
      kind: "afflict",
      who,
      effect: bareCondition(affliction[0], lasting(context.draft, affliction[1])),
    });
  if (!harm) return;
  const [dice, type] = harm;
  const rolled = await context.roll(caster, {
    kind: "plain",
    label: text(`Damage.${type}`),
    dice: [die(6, dice)],
    terms: [],
  });
  for (const { id } of victimsOf(context, caster, mishap))
    context.onConfirm({
      kind: "hurt",
      who: id,
      how: "hurt",
      parts: [{ amount: rolled.total, type, magical: true }],
    });
}
