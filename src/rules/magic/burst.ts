import { react } from "../combat/spending";
import { canReact } from "../creatures/conditions";
import { bearersOf, sustainedBy } from "../creatures/lasting-effects";
import type { Creature, LastingEffect } from "../creatures/types";
import { amountOf } from "../dice/scaling";
import type { ActionContext } from "../engine/context";
import { refuse } from "../refusal";
import { mention, text } from "../text";

export const burstableBy = (caster: Creature): LastingEffect | undefined =>
  sustainedBy(caster).find(({ sustains }) => sustains?.burst);

/** Ends a sustained spell as an interrupt, for its damage. */
export async function burst(context: ActionContext): Promise<void> {
  const { creature: caster, draft } = context;
  const marker = burstableBy(caster);
  const blast = marker?.sustains?.burst;
  if (!marker || !blast) refuse("Refuse.EffectGone");
  draft.require(canReact(caster), "Refuse.CannotReact", { name: mention(caster) });
  context.headline(marker.name, marker.img);
  react(context, caster, "interrupt");
  const victims = bearersOf(draft, marker);
  const { total } = await context.roll(caster, {
    kind: "damage",
    label: text(`Damage.${blast.type}`),
    ...amountOf(blast.damage, marker.name, caster),
  });
  const parts = [{ amount: Math.max(1, total), type: blast.type, magical: true }];
  context.now({ kind: "dropEffect", who: caster.id, effect: marker.id });
  for (const { id } of victims) context.onConfirm({ kind: "hurt", who: id, how: "hit", parts });
}
