import { draftAround } from "../../../actions/world/snapshots";
import { mayLevelUp } from "../../../rules/creatures/advancement";
import { isPerson, type Character, type Creature } from "../../../rules/creatures/types";
import { ACTOR_COMMANDS } from "../../play/actor-commands";
import { specialGroups } from "../../play/special-moves";
import { activeExtensions } from "../../shared/extensions";
import { button, type Group } from "../../shared/kit/widgets";
import { actionSections } from "../../views/actions";
import { creatureOf } from "../../views/creature";
import { fightGroups } from "../../views/fight";
import { characterHeader, monsterHeader } from "../../views/headers";
import { featureSections, inventorySections } from "../../views/inventory";
import { careerGroups, retainerSections } from "../../views/people";
import { abilityTiles, characterGroups, monsterGroups } from "../../views/side";
import type { Contents } from "../actor-sheet";
import { startTour } from "../tour";

async function layout(actor: Actor.Implementation, creature: Creature, groups: Group[], abilities?: object[]) {
  const draft = draftAround({ actor: creature.id });
  const extras = specialGroups(draft, creature, await activeExtensions());
  const pages = {
    actions: actionSections(draft, creature),
    items: inventorySections(draft.rules, creature, isPerson(creature)),
    features: await featureSections(actor, creature),
  };
  return { side: { abilities, groups: [...fightGroups(draft, creature), ...extras, ...groups] }, pages };
}

const needsAbilities = ({ type, abilities }: Character): boolean =>
  type === "character" && !Object.values(abilities).some(Boolean);

export const characterContents: Contents = {
  commands: {
    ...ACTOR_COMMANDS,
    tour: (_actor, { control }) => {
      startTour(control);
    },
  },
  async view(actor) {
    const person = creatureOf(actor) as Character;
    const draft = draftAround({ actor: person.id });
    const [career, rest] = [careerGroups(draft, person), characterGroups(person)];
    const tour = { rows: [], buttons: [button("tour", "Tour.Start", { quiet: true, anyone: true })] };
    const groups = person.type === "retainer" ? [...career, ...rest] : [...rest, ...career];
    const { side, pages } = await layout(actor, person, groups, abilityTiles(person));
    // It is in plain sight only until the character has been on an adventure.
    if (person.type === "character") (person.xp ? pages.features : pages.actions).push(tour);
    const buttons = [
      ...(mayLevelUp(draft.rules, person) ? [button("levelUp", "Action.LevelUp")] : []),
      ...(needsAbilities(person) && actor.isOwner
        ? [button("showTab", "Sheet.SetAbilities", { value: "details" })]
        : []),
    ];
    return {
      header: { ...characterHeader(person), buttons },
      side,
      pages: { ...pages, retainers: retainerSections(draft, person) },
    };
  },
};

export const monsterContents: Contents = {
  commands: ACTOR_COMMANDS,
  async view(actor) {
    const creature = creatureOf(actor);
    if (!actor.isOfType("monster") || creature.type !== "monster") return {};
    return {
      header: monsterHeader(creature, actor.system),
      ...(await layout(actor, creature, monsterGroups(creature))),
    };
  },
};
