import { tableAround } from "../../actions/world";
import type { Creature } from "../../rules/creatures/types";
import type { Group } from "../kit/widgets";
import { actionSections } from "../views/actions";
import { creatureOf } from "../views/creature";
import { fightGroups } from "../views/fight";
import { characterHeader, monsterHeader } from "../views/headers";
import { featureSections, inventorySections } from "../views/inventory";
import { abilityTiles, characterGroups, monsterGroups } from "../views/side";
import { GameActorSheet } from "./actor-sheet";

abstract class CreatureSheet extends GameActorSheet {
  protected get tabs(): string[] {
    return ["actions", "items", "features", "notes", "details"];
  }

  protected async layout(creature: Creature, header: object, groups: Group[], abilities?: object[]) {
    const table = tableAround({ actor: creature.id });
    const extras = this.extensions.flatMap((extension) => extension.side?.(table, creature) ?? []);
    const pages = {
      actions: actionSections(table, creature),
      items: inventorySections(table.rules, creature),
      features: await featureSections(this.document, creature),
    };
    return { header, side: { abilities, groups: [...fightGroups(table, creature), ...groups, ...extras] }, pages };
  }
}

export class CharacterSheet extends CreatureSheet {
  protected content(): Promise<object> {
    const creature = creatureOf(this.document);
    return this.layout(creature, characterHeader(creature), characterGroups(creature), abilityTiles(creature));
  }
}

export class MonsterSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS = {
    ...GameActorSheet.DEFAULT_OPTIONS,
    classes: [],
    position: { width: 740, height: 560 },
  };

  protected content(): Promise<object> | object {
    const actor = this.document;
    const creature = creatureOf(actor);
    if (!actor.isOfType("monster") || creature.type !== "monster") return {};
    return this.layout(creature, monsterHeader(creature, actor.system), monsterGroups(creature));
  }
}
