import { currentRules, snapshotAt } from "../../actions/world";
import type { Creature } from "../../rules/creatures/types";
import { actionSections } from "../views/actions";
import { characterHeader, monsterHeader } from "../views/headers";
import { featureSections, inventorySections } from "../views/inventory";
import { characterSide, monsterSide } from "../views/side";
import { GameActorSheet } from "./actor-sheet";

/** A compendium's actor is not in the world, so it is read directly. */
export const creatureOf = (actor: Actor.Implementation): Creature =>
  (snapshotAt(actor.uuid) ?? actor.system.snapshot()) as Creature;

async function creaturePages(actor: Actor.Implementation, creature: Creature): Promise<object> {
  const rules = currentRules();
  return {
    actions: actionSections(rules, creature),
    items: inventorySections(rules, creature),
    features: await featureSections(actor),
  };
}

export class CharacterSheet extends GameActorSheet {
  protected get tabs(): string[] {
    return ["actions", "items", "features", "notes", "details"];
  }

  protected async content(): Promise<object> {
    const creature = creatureOf(this.document);
    return {
      header: characterHeader(creature),
      side: characterSide(creature),
      pages: await creaturePages(this.document, creature),
    };
  }
}

export class MonsterSheet extends GameActorSheet {
  static override DEFAULT_OPTIONS = {
    ...GameActorSheet.DEFAULT_OPTIONS,
    classes: [],
    position: { width: 740, height: 560 },
  };

  protected get tabs(): string[] {
    return ["actions", "items", "features", "notes", "details"];
  }

  protected async content(): Promise<object> {
    const actor = this.document;
    if (!actor.isOfType("monster")) return {};
    const creature = creatureOf(actor);
    return {
      header: monsterHeader(creature, actor.system),
      side: monsterSide(creature, actor.system),
      pages: await creaturePages(actor, creature),
    };
  }
}
