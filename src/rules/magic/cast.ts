import { engage } from "../combat/engaging";
import { creaturesOn } from "../combat/sides";
import { has, isDown } from "../creatures/conditions";
import type { Creature } from "../creatures/types";
import { isHarmful, kindOf } from "../effects/registry";
import { affects, aimedEffects, isOffensive, requireSound } from "../effects/traits";
import { Use } from "../effects/use";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import type { Power } from "../items/types";
import type { UseOptions } from "../items/use";
import { text } from "../text";
import { Contest } from "./contest";
import { chained, defaultTargets } from "./targets";

/** Lands a spell's aimed effects on one target. False if the target threw it off. */
async function landOnTarget(use: Use, contest: Contest, power: Power, target: Creature): Promise<boolean> {
  const aimed = aimedEffects(power);
  const effects = aimed.filter((effect) => affects(effect, target));
  if (aimed.length && !effects.length) {
    use.context.note(target, text("Row.Unharmed"));
    return true;
  }
  if (isOffensive(power)) return contest.strike(target, effects);
  const unwanted = target === use.user ? [] : effects.filter(isHarmful);
  if (unwanted.length) await contest.strike(target, unwanted);
  if (!unwanted.length || unwanted.length < effects.length)
    await use.land(
      target,
      effects.filter((effect) => !unwanted.includes(effect)),
      { hit: true, hostile: false },
    );
  return true;
}

function keepUp(use: Use): void {
  const { context, user, source, bearers } = use;
  if (!use.sustained || !bearers.size) return;
  const sustains = { targets: [...bearers] };
  for (const effect of source.effects) Object.assign(sustains, kindOf(effect).keepUp?.(effect, use));
  const casting = { id: context.token, caster: user.id };
  const marker = { name: source.name, img: source.img, conditions: [], modifiers: [], casting, sustains };
  context.onConfirm({ kind: "sustain", who: user.id, marker });
}

export async function cast(context: ActionContext, caster: Creature, power: Power, options: UseOptions): Promise<void> {
  const use = new Use(context, caster, power, options);
  const contest = new Contest(use, power);
  const named = creaturesOn(context.draft, options.targets);
  const chains = power.chain && isOffensive(power);
  if (isOffensive(power)) {
    // These dice are rolled even with no target, for whoever the card is applied to later.
    await contest.check();
    for (const effect of aimedEffects(power)) await use.damageOf(effect);
  }
  if (!named.length) return;
  if (use.sustained) context.onConfirm({ kind: "stopSustaining", who: caster.id, toMakeRoom: true });
  for (const target of chains ? chained(context.draft, caster, named) : named)
    if (!(await landOnTarget(use, contest, power, target)) && chains) break;
  for (const { who, creature, effects } of use.bystanders())
    await (who === "foes"
      ? contest.strike(creature, effects)
      : use.land(creature, effects, { hit: true, hostile: false }));
  if (isOffensive(power) || contest.wasFought) {
    engage(context, caster);
    if (has(caster, "invisible") && !use.bearers.has(caster.id))
      context.onConfirm({ kind: "cure", who: caster.id, conditions: ["invisible"] });
  }
  keepUp(use);
  const hasLanded = !isOffensive(power) || contest.hasHit;
  if (power.type === "crystal" && hasLanded) await context.rules.onEvent(context, { moment: "landed", who: caster.id });
}

/** A harmful spell that comes with a hit spares its caster's side, and any other falls on that side. */
export function caughtWithBlow(draft: Draft, caster: Creature, power: Power, struck: Creature): Creature[] {
  const around = defaultTargets(draft, caster, power, struck);
  if (!isOffensive(power)) return around;
  return [...new Set([struck, ...around.filter(({ side }) => side !== caster.side)])].filter(
    (target) => !isDown(target),
  );
}

/** Casts a spell that comes with a hit. */
export async function castFreely(
  context: ActionContext,
  caster: Creature,
  power: Power,
  struck: Creature,
  degree?: number,
): Promise<void> {
  const targets = caughtWithBlow(context.draft, caster, power, struck);
  if (!targets.length) return;
  requireSound(power);
  context.note(caster, text("Row.Casts", { spell: power.name }), { tone: "mana" });
  await cast(context, caster, power, { targets: targets.map(({ id }) => id), degree });
}
