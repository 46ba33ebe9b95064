import { flagOf } from "../foundry/documents";
import { iconPath } from "../foundry/system";
import type { LastingEffect } from "../rules/creatures/types";
import { CONDITIONS } from "../rules/vocabulary";

/** An active effect as the rules see it. One toggled from a token has a status and nothing else. */
export function effectSnapshot(effect: ActiveEffect.Implementation): LastingEffect {
  return {
    modifiers: [],
    ...(flagOf(effect, "effect") as Partial<LastingEffect> | undefined),
    id: effect.id ?? "",
    ...(effect.parent instanceof Item && { id: effect.uuid, carried: true }),
    name: effect.name,
    img: effect.img ?? iconPath("type:feature"),
    conditions: CONDITIONS.filter((condition) => effect.statuses.has(condition)),
  };
}
