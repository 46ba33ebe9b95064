import { attitudeOf, isMonster } from "../combat/morale";
import { doesMore, lasting } from "../creatures/lasting-effects";
import type { Creature, LastingEffect } from "../creatures/types";
import type { Aimed } from "../items/types";
import { text } from "../text";
import type { Effect, Lingering } from "./kind";
import { kindOf } from "./registry";
import type { Use } from "./use";

type Entry = Omit<LastingEffect, "id"> & Pick<Lingering, "detail">;

const keyOf = ({ effects }: Aimed, effect: Effect): string =>
  kindOf(effect).apart ? String(effects.indexOf(effect)) : `${effect.who}:${effect.rounds ?? 0}`;

/** What one use leaves on one creature. Effects that last equally long become one entry, and so end together. */
export class Leavings {
  readonly #entries = new Map<string, Entry>();

  constructor(
    private readonly use: Use,
    private readonly target: Creature,
  ) {}

  #blank(rounds = 0): Entry {
    const { context, user, source, sustained } = this.use;
    const span = sustained
      ? { casting: { id: context.token, caster: user.id } }
      : { until: lasting(context.draft, rounds) };
    return { name: source.name, img: source.img, conditions: [], modifiers: [], ...span };
  }

  add(effect: Effect, lingering: Lingering | undefined): void {
    if (!lingering) return;
    const { source } = this.use;
    const key = keyOf(source, effect);
    const first = source.effects.find((other) => "linger" in kindOf(other)) ?? effect;
    const entry = this.#entries.get(key) ?? {
      ...this.#blank(effect.rounds),
      ...(key !== keyOf(source, first) && { part: key }),
    };
    this.#entries.set(key, {
      ...entry,
      ...lingering,
      conditions: [...new Set([...entry.conditions, ...(lingering.conditions ?? [])])],
      modifiers: [...entry.modifiers, ...(lingering.modifiers ?? [])],
      ...(lingering.immunities && { immunities: [...(entry.immunities ?? []), ...lingering.immunities] }),
    });
  }

  /** A sustained spell that leaves nothing else still leaves its name. */
  leave(): void {
    const { use, target } = this;
    const { context, source } = use;
    const isBare = use.sustained && !source.effects.some((effect) => "linger" in kindOf(effect));
    for (const { detail, ...entry } of isBare ? [this.#blank()] : this.#entries.values()) {
      // A weapon's condition goes by its own name, so that two weapons renew the same one.
      const isPlain = source.type === "weapon" && entry.name === source.name && isOnlyCondition(entry);
      const effect = isPlain ? { ...entry, name: "", img: "" } : entry;
      context.onConfirm({
        kind: "afflict",
        who: target.id,
        effect,
        label: detail && text("Row.EffectOn", { effect: entry.name, detail }),
      });
      if (isMonster(target) && entry.conditions.includes("charmed"))
        context.note(target, text(`Attitude.${attitudeOf(target)}`));
      use.bearers.add(target.id);
    }
  }
}

const isOnlyCondition = (entry: Omit<LastingEffect, "id">): boolean =>
  entry.conditions.length === 1 && !entry.eachRound && !doesMore(entry);
