import { tableAround } from "../../actions/world";
import type { Character, Creature } from "../../rules/creatures/types";
import { act } from "../kit/act";
import type { Group } from "../kit/widgets";
import { specialGroups } from "../play/special-moves";
import { actionSections } from "../views/actions";
import { creatureOf } from "../views/creature";
import { fightGroups } from "../views/fight";
import { characterHeader, monsterHeader } from "../views/headers";
import { featureSections, inventorySections } from "../views/inventory";
import { careerGroups, retainerSections } from "../views/people";
import { abilityTiles, characterGroups, monsterGroups } from "../views/side";
import { GameActorSheet } from "./actor-sheet";

abstract class CreatureSheet extends GameActorSheet {
  protected get tabs(): string[] {
    return ["actions", "items", "features", "notes", "details"];
  }

  protected async layout(creature: Creature, header: object, groups: Group[], abilities?: object[]) {
    const table = tableAround({ actor: creature.id });
    const extras = specialGroups(table, creature, this.extensions);
    const pages = {
      actions: actionSections(table, creature),
      items: inventorySections(table.rules, creature),
      features: await featureSections(this.document, creature),
    };
    return { header, side: { abilities, groups: [...fightGroups(table, creature), ...extras, ...groups] }, pages };
  }
}

export class CharacterSheet extends CreatureSheet {
  protected override get tabs(): string[] {
    return this.document.type === "character" ? super.tabs.toSpliced(3, 0, "retainers") : super.tabs;
  }

  protected async content(): Promise<object> {
    const person = creatureOf(this.document) as Character;
    const table = tableAround({ actor: person.id });
    const [career, rest] = [careerGroups(table, person), characterGroups(person)];
    const groups = person.type === "retainer" ? [...career, ...rest] : [...rest, ...career];
    const layout = await this.layout(person, characterHeader(person), groups, abilityTiles(person));
    return { ...layout, pages: { ...layout.pages, retainers: retainerSections(table, person) } };
  }

  override watches(actor: Actor.Implementation | undefined): boolean {
    return super.watches(actor) || (this.document.type === "retainer" && actor?.type === "character");
  }

  protected override async _onDropActor(_event: DragEvent, retainer: Actor.Implementation): Promise<null> {
    if (this.isEditable) await act({ action: "hire", actor: this.document.uuid, to: retainer.uuid });
    return null;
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
