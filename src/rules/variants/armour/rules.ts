import { heldBy } from "../../combat/hands";
import { takeAction } from "../../combat/spending";
import { bears, takesBothHands } from "../../combat/weapon-numbers";
import { bareCondition, requireAble } from "../../creatures/conditions";
import { modifiersOf } from "../../creatures/effects";
import { isPerson, type Creature } from "../../creatures/types";
import { action } from "../../engine/action";
import type { Play } from "../../engine/play";
import { itemsOf } from "../../items/inventory";
import type { Armour, Weapon } from "../../items/types";
import { refuse } from "../../refusal";
import { extend, type RuleSet } from "../../rule-set";
import { mention, text } from "../../text";
import { ARMOUR_PLACES } from "../../vocabulary";

const MAX_BONUS = 4;
const UNCUMBERED_DEX = 8;

const best = <T extends Armour | Weapon>(items: readonly T[]): T[] =>
  items
    .filter(({ broken }) => !broken)
    .toSorted((a, b) => (b.defense ?? 0) - (a.defense ?? 0))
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

export const coverOf = (creature: Creature): Weapon | undefined =>
  raisedBy(creature).find((weapon) => bears(weapon, "cover"));

function perksFor(creature: Creature): NonNullable<Creature["perks"]> {
  if (!isPerson(creature)) return [];
  const worn = wornBy(creature);
  const defense = [...worn, ...raisedBy(creature)].reduce((total, item) => total + (item.defense ?? 0), 0);
  const cumber = Math.max(0, ...worn.map((piece) => piece.cumber));
  const dex = cumber && Math.min(0, UNCUMBERED_DEX - cumber - creature.abilities.dex);
  const ac = Math.min(MAX_BONUS, Math.floor(defense / 2));
  return [
    ...(ac || dex ? [{ label: text("Term.Armour"), modifiers: modifiersOf({ ac, dex }) }] : []),
    ...worn.map(({ name, modifiers }) => ({ label: name, modifiers })),
  ];
}

function takeCover(play: Play): void {
  const { creature, table } = play;
  const shield = coverOf(creature) ?? refuse("Armour.NoCover", { name: mention(creature) });
  if (!table.combat) refuse("Refuse.NoCombat");
  requireAble(table, creature);
  play.headline(text("Armour.TakeCover"), shield.img);
  takeAction(play, creature, "move");
  takeAction(play, creature);
  play.pay({ kind: "afflict", who: creature.id, effect: bareCondition("sheltered", "turnStart") });
}

export const ruleSet: RuleSet = (base) =>
  extend(base, { perksFor, actions: { takeCover: action("owner", takeCover) } });
