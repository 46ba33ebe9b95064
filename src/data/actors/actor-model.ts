import { perform } from "../../actions/pipeline/perform";
import type { Performed } from "../../actions/pipeline/posting";
import { isOn } from "../../foundry/settings";
import { actorUuids, type Target } from "../../foundry/tokens";
import { migrate } from "../../migrations/steps";
import type { ActorState, Carrier } from "../../rules/creatures/types";
import type { ItemState } from "../../rules/items/types";
import { DEFENSE_TYPES, POSITIONS } from "../../rules/vocabulary";
import { effectSnapshot } from "../effects";
import { choice, choices, decimal, flag, group, list, optionalWhole, prose, whole, words } from "../fields";

export const carrierSchema = () => ({ gold: decimal(), description: prose(), notes: prose(), identifier: words() });

export const fightField = () =>
  group({
    combat: words(),
    position: choice(POSITIONS, "Position"),
    usedThisRound: list(words()),
    usedThisFight: list(words()),
    marks: list(words()),
    lastAct: words(),
    lastHit: words(),
    fallen: flag(),
    longDead: flag(),
    held: list(words()),
    guarding: words(),
    armed: words(),
    parries: flag(true),
  });

export const creatureSchema = () => ({
  fight: fightField(),
  mounted: flag(),
  glides: flag(),
  slot: optionalWhole({ max: 999 }),
  hp: group({ value: whole(), max: whole() }),
  defenses: group({
    weak: choices(DEFENSE_TYPES, "Damage"),
    resist: choices(DEFENSE_TYPES, "Damage"),
    immune: choices(DEFENSE_TYPES, "Damage"),
  }),
  ...carrierSchema(),
});

/** A spell in a form that the world's magic rules don't have is kept, out of sight. */
const isInPlay = (item: ItemState): boolean => item.type !== "crystal" || !item.form || isOn(item.ruleSet ?? "");

export abstract class ActorModel<Schema extends foundry.data.fields.DataSchema> extends foundry.abstract.TypeDataModel<
  Schema,
  foundry.abstract.Document.Any
> {
  static override migrateData(source: Record<string, unknown>) {
    return super.migrateData(migrate(source, "Actor"));
  }

  /** The parent, typed here because naming it in the base class makes the typings circular. */
  get actor(): Actor.Implementation {
    return this.parent as Actor.Implementation;
  }
  /** Chooses the ally to intercept for, or nobody. */
  guard(ally: Target | null): Performed {
    return perform({ action: "guard", actor: this.actor.uuid, ally: actorUuids(ally ? [ally] : [])[0] ?? "" });
  }

  protected carrier(gold: number): Carrier {
    const { uuid, name, img, items, appliedEffects } = this.actor;
    return {
      id: uuid,
      name,
      img: img ?? "",
      hidden: false,
      gold,
      items: items.contents
        .sort((a, b) => a.sort - b.sort)
        .map((item) => item.system.snapshot())
        .filter(isInPlay),
      effects: appliedEffects.map(effectSnapshot),
    };
  }

  /** The actor as the rules see it: a plain copy, which the caller may change. */
  abstract snapshot(): ActorState;
}
