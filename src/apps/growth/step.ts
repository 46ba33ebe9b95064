// A step in a hero's growth, and the one card that takes it.
import type { ClassGrant } from "../../rules/creatures/classes";
import { asClass, atNextLevel } from "../../rules/creatures/prospects";
import type { Character } from "../../rules/creatures/types";
import type { Draft } from "../../rules/engine/draft";
import type { Request } from "../../rules/engine/requests";
import type { ItemState } from "../../rules/items/types";
import { fromExtensions, type GrowthPick, type Picks } from "../shared/kit/extensions";

export type GrowthStep = { to: "level" } | { to: "class"; grant: ClassGrant } | { to: "picks" };

export function heroAfter(step: GrowthStep, hero: Character): Character {
  if (step.to === "class") return asClass(hero, step.grant);
  return step.to === "level" ? atNextLevel(hero) : hero;
}

/** One pick, as it stands in the window. */
export interface Picking extends GrowthPick {
  from: Picks;
  chosen?: ItemState;
}

/** `chosen` holds the origin of what the user has pressed, by each pick's title. With one option there is nothing to press. */
export async function pickingsFor(
  draft: Draft,
  hero: Character,
  chosen: ReadonlyMap<string, string>,
): Promise<Picking[]> {
  const offered = await Promise.all(fromExtensions((extension) => extension.picks && [extension.picks(draft, hero)]));
  return offered.flatMap((from) =>
    from.each.map((pick) => {
      const pressed = pick.fixed ? undefined : pick.options.find(({ origin }) => origin === chosen.get(pick.title));
      return {
        ...pick,
        from,
        chosen: pressed ?? pick.held ?? (pick.options.length === 1 ? pick.options[0] : undefined),
      };
    }),
  );
}

function ownRequest(step: GrowthStep, { id: actor, level }: Character, look: string): Request[] {
  if (step.to === "class") return [{ action: "takeClass", actor, ...step.grant, look }];
  return step.to === "level" ? [{ action: "levelUp", actor, from: level }] : [];
}

/** Undefined if nothing would change. */
export function requestFor(step: GrowthStep, hero: Character, pickings: Picking[], look: string): Request | undefined {
  const picks = [...new Set(pickings.map(({ from }) => from))].flatMap((picks) => {
    const items = pickings.flatMap(({ from, chosen, held }) =>
      from === picks && chosen && chosen !== held ? chosen : [],
    );
    return items.length ? picks.request(items) : [];
  });
  const each = [...ownRequest(step, hero, look), ...picks];
  return each.length > 1 ? { action: "together", actor: hero.id, each } : each[0];
}
