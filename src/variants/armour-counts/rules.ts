import { heldBy } from "../../rules/combat/hands";
import { takeAction } from "../../rules/combat/spending";
import { takesBothHands } from "../../rules/combat/weapon-numbers";
import { bears } from "../../rules/combat/weapon-traits";
import { bareCondition, requireAble } from "../../rules/creatures/conditions";
import { modifiersOf } from "../../rules/creatures/lasting-effects";
import { isPerson, type Creature } from "../../rules/creatures/types";
import { action } from "../../rules/engine/action";
import type { ActionContext } from "../../rules/engine/context";
import { itemsOf } from "../../rules/items/summary";
import { isInnate, type Armour, type Weapon } from "../../rules/items/types";
import { refuse } from "../../rules/refusal";
import { extend, type RuleSet } from "../../rules/rule-set";
import { mention, text } from "../../rules/text";
import { ARMOUR_PLACES } from "../../rules/vocabulary";
import { weaponGuard } from "./fields";

const MAX_BONUS = 4;
const UNCUMBERED_DEX = 8;

const defenseOf = (item: Armour | Weapon): number => (item.type === "armour" ? item : weaponGuard.of(item)).defense;

const best = <T extends Armour | Weapon>(items: readonly T[]): T[] =>
  items
    .filter(({ broken }) => !broken)
    .toSorted((a, b) => defenseOf(b) - defenseOf(a))
    .slice(0, 1);

/** One piece counts for the head and one for the body. */
const wornBy = (creature: Creature): Armour[] =>
  ARMOUR_PLACES.flatMap((place) =>
    best(itemsOf(creature, "armour").filter(({ worn, covers }) => worn && covers === place)),
  );

/** The weapons in hand, and one shield on the arm unless both hands are taken. */
function raisedBy(creature: Creature): Weapon[] {
  const held = heldBy(creature).filter((weapon) => !weapon.broken && !bears(weapon, "shield"));
  const shields = itemsOf(creature, "weapon").filter((weapon) => bears(weapon, "shield"));
  return held.some((weapon) => takesBothHands(creature, weapon)) ? held : [...held, ...best(shields)];
}

export const coverShieldOf = (creature: Creature): Weapon | undefined =>
  raisedBy(creature).find((weapon) => bears(weapon, "cover"));

function perksFor(creature: Creature): NonNullable<Creature["perks"]> {
  if (!isPerson(creature)) return [];
  const worn = wornBy(creature);
  // A natural weapon takes no hand, and is always ready.
  const natural = best(itemsOf(creature, "weapon").filter(isInnate));
  const defense = [...new Set([...worn, ...raisedBy(creature), ...natural])].reduce(
    (total, item) => total + defenseOf(item),
    0,
  );
  const cumber = Math.max(0, ...worn.map((piece) => piece.cumber));
  const dex = cumber && Math.min(0, UNCUMBERED_DEX - cumber - creature.abilities.dex);
  const ac = Math.min(MAX_BONUS, Math.floor(defense / 2));
  return [
    ...(ac || dex ? [{ label: text("Term.Armour"), modifiers: modifiersOf({ ac, dex }) }] : []),
    ...worn.map(({ name, modifiers }) => ({ label: name, modifiers })),
  ];
}

function takeCover(context: ActionContext): void {
  const { creature, draft } = context;
  const shield = coverShieldOf(creature) ?? refuse("Armour.NoCover", { name: mention(creature) });
  if (!draft.combat) refuse("Refuse.NoCombat");
  requireAble(draft, creature);
  context.headline(text("Armour.TakeCover"), shield.img);
  takeAction(context, creature, "move");
  takeAction(context, creature);
  context.now({ kind: "afflict", who: creature.id, effect: bareCondition("sheltered", "turnStart") });
}

export const actions = { takeCover: action("owner", takeCover) };

export const ruleSet: RuleSet = (base) => extend(base, { perksFor, actions });
