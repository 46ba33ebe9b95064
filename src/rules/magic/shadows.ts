import { foesOf } from "../combat/sides";
import { canReact } from "../creatures/conditions";
import { lasting, ruleEffect, sustainedBy } from "../creatures/lasting-effects";
import type { Creature } from "../creatures/types";
import type { ActionContext } from "../engine/context";
import { refuse } from "../refusal";
import { mention, text } from "../text";
import { isOneOf } from "../vocabulary";

export const SHADOW_USES = ["move", "write", "dread", "hinder"] as const;
const PER_USE = -2;

const markerOf = (caster: Creature) => sustainedBy(caster).find(({ sustains }) => sustains?.shadows);

export const commandsShadows = (caster: Creature): boolean => markerOf(caster) !== undefined;

/** One use of Animate Shadows. Uses of a kind stack within a round, and what they do lasts through the next. */
export function commandShadows(context: ActionContext, { use }: { use: string }): void {
  const { creature: caster, draft } = context;
  if (!isOneOf(SHADOW_USES, use)) refuse("Refuse.Unknown", { value: use, choices: SHADOW_USES.join(", ") });
  if (!commandsShadows(caster)) refuse("Refuse.EffectGone");
  const name = mention(caster);
  const used = caster.fight.usedThisRound.filter((entry) => entry.startsWith("shadows:"));
  draft.require(canReact(caster), "Refuse.CannotReact", { name });
  draft.require(used.length < caster.level + caster.abilities.int, "Refuse.Spent", { name, per: text("Per.round") });
  const title = text(`Shadows.${use}`);
  context.headline(title, markerOf(caster)?.img);
  context.now({ kind: "spend", who: caster.id, use: `shadows:${used.length}:${use}`, per: "round", once: true });
  if (use === "move" || use === "write") return;
  const penalty = PER_USE * (used.filter((entry) => entry.endsWith(use)).length + 1);
  const effect = ruleEffect(use, title, { [use === "dread" ? "fearSave" : "attack"]: penalty }, lasting(draft, 1));
  for (const { id, tags } of foesOf(draft, caster))
    if (use === "dread" || tags.includes("shadow")) context.onConfirm({ kind: "afflict", who: id, effect });
}
