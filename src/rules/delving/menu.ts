// What the party can do where it stands on a planned map, when no page has a menu up.
import { isTrapped, keyTo } from "../campaign/chests";
import type { Challenge } from "../campaign/roll-requests";
import { hungerWarning } from "../campaign/setting-out";
import { isDown } from "../creatures/conditions";
import type { Character, Chest } from "../creatures/types";
import type { Draft } from "../engine/draft";
import {
  doorMarkAt,
  isSameSquare,
  leverValueAt,
  markAt,
  MARKS,
  squareKey,
  type MapPlan,
  type Square,
} from "../maps/plan";
import { roomsOf } from "../maps/rooms";
import { leavesOf, outlookFrom, placeKeyAt, type MapExit } from "../maps/ways";
import { livingMembers } from "../party/time";
import { outcomeOfCombat } from "../story/endings";
import type { MenuChoice } from "../story/menus";
import { isCarried } from "../story/prices";
import type { StorySetting } from "../story/storybook";
import { likelihoodOf, oddsOf, triersOf } from "../story/tries";
import { mention, plainName, text, type Text } from "../text";
import type { Skill } from "../vocabulary";
import { delvingOf, terrainOf, type Delving } from "./state";

export type MapDeed =
  | { does: "go" | "unlock" | "listen"; exit: MapExit }
  | { does: "breakIn"; door: Square; skill: "force" | "locks" }
  | { does: "search" | "camp" }
  | { does: "open"; chest: string; skill?: "force" | "locks" }
  | { does: "disarm"; chest: string }
  | { does: "pull"; value: string };

/** The designer lets two listen at one door. Everyone can help to search, and anything else is for the best of them. */
const MOST_TRIERS: Partial<Record<Skill, number>> = { listen: 2, search: Infinity };

export const challengeOf = (skill: Skill): Challenge => ({ test: { kind: "skill", skill, modifier: 0 } });

export function bestAt(draft: Draft, skill: Skill): Character[] {
  const challenge = challengeOf(skill);
  const able = triersOf(draft, challenge).filter((hero) => likelihoodOf(hero, challenge.test) > 0);
  return able
    .sort((a, b) => likelihoodOf(b, challenge.test) - likelihoodOf(a, challenge.test))
    .slice(0, MOST_TRIERS[skill] ?? 1);
}

/** A try at a skill, if anyone can make it. */
function trying(draft: Draft, skill: Skill, key: string, label: Text, deed: MapDeed): MenuChoice[] {
  const triers = bestAt(draft, skill);
  const [first] = triers;
  if (!first) return [];
  const { test } = challengeOf(skill);
  const failing = triers.reduce((odds, hero) => odds * (1 - likelihoodOf(hero, test)), 1);
  const odds =
    triers.length > 1
      ? text("Explore.Together", { percent: Math.round((1 - failing) * 100) })
      : text("Explore.Alone", { name: mention(first), odds: oddsOf(first, test) });
  return [{ key: `${skill}:${key}`, label, odds, pick: { does: "explore", deed } }];
}

export const keyHeldFor = (draft: Draft, { plan }: Delving, door: Square): string | undefined =>
  plan.keys.find(
    (key) => leavesOf(plan, door).some((leaf) => isSameSquare(leaf, key.door)) && isCarried(draft, plainName(key.name)),
  )?.name;

function nameOfExit(plan: MapPlan, exit: MapExit, exits: MapExit[]): Text {
  const door = exit.door ?? exit.path.find((square) => doorMarkAt(plan, square));
  const way = door ? (doorMarkAt(plan, door) === "gate" ? "gate" : "door") : "passage";
  const name = text(`Explore.Way.${way}`, { heading: text(`Explore.Heading.${exit.heading}`) });
  const twins = exits.filter(({ heading }) => heading === exit.heading);
  return twins.length > 1 ? text("Explore.Numbered", { name, number: twins.indexOf(exit) + 1 }) : name;
}

function choicesAtExit(draft: Draft, delving: Delving, exit: MapExit, name: Text): MenuChoice[] {
  const { plan, delve } = delving;
  const { door, isLocked, isBarred } = exit;
  const key = squareKey(exit.path[0] ?? door ?? exit.to);
  const place = placeKeyAt(plan, exit.to);
  const isKnown = !isLocked && delve.seen.includes(place);
  const isWayBack = isKnown && delve.from !== undefined && placeKeyAt(plan, delve.from) === place;
  const go: MenuChoice = { key: `go:${key}`, label: name, pick: { does: "explore", deed: { does: "go", exit } } };
  if (isBarred) return [{ ...go, obstacle: text("Explore.Barred") }];
  const listening =
    door && !isKnown ? trying(draft, "listen", key, text("Explore.Listen", { name }), { does: "listen", exit }) : [];
  if (isKnown) return [{ ...go, price: text(isWayBack ? "Explore.WayBack" : "Explore.Been") }];
  if (!isLocked || !door) return [{ ...go, appeal: 1 }, ...listening];
  const kind = doorMarkAt(plan, door);
  const held = keyHeldFor(draft, delving, door);
  if (held)
    return [
      {
        ...go,
        odds: text("Explore.WithKey", { name: held }),
        pick: { does: "explore", deed: { does: "unlock", exit } },
      },
      ...listening,
    ];
  const breaking = (skill: "force" | "locks", label: string): MenuChoice[] =>
    trying(draft, skill, key, text(label, { name }), { does: "breakIn", door, skill });
  return [
    { ...go, obstacle: text(kind === "sealed" || kind === "gate" ? "Explore.Shut" : "Explore.Locked") },
    ...(kind === "sealed" || kind === "gate" ? [] : breaking("locks", "Explore.Pick")),
    ...(kind === "sealed" ? [] : breaking("force", "Explore.Force")),
    ...(kind === "gate" ? [] : listening),
  ];
}

/** In a room that the GM runs by hand, a chest waits until they have shown it. */
export function chestsInReach(draft: Draft, delving: Delving, squares: readonly Square[]): Chest[] {
  const isRunByHand = delving.pageOf(roomsOf(delving.plan).numberAt(delving.delve.at))?.opensOnly === true;
  const uuids = squares.map((square) =>
    markAt(delving.plan, square) === MARKS.chest ? delving.chestAt(square) : undefined,
  );
  return [...new Set(uuids)].flatMap((uuid) => {
    const chest = draft.find(uuid ?? "");
    return chest?.type === "chest" && !chest.paid && !(isRunByHand && chest.hidden) ? chest : [];
  });
}

function choicesAtChest(draft: Draft, chest: Chest, name: Text): MenuChoice[] {
  const { id } = chest;
  const open: MenuChoice = {
    key: `open:${id}`,
    label: text("Explore.Open", { name }),
    pick: { does: "explore", deed: { does: "open", chest: id } },
  };
  const isKnownTrap = chest.trapFound && isTrapped(chest);
  const disarming = isKnownTrap
    ? trying(draft, "devices", id, text("Explore.Disarm", { name }), { does: "disarm", chest: id })
    : [];
  const warned = { ...open, ...(isKnownTrap && { warning: text("Explore.Trapped") }) };
  if (!chest.locked || keyTo(draft, chest)) return [warned, ...disarming];
  return [
    { ...warned, obstacle: text("Explore.Locked") },
    ...trying(draft, "locks", id, text("Explore.Pick", { name }), { does: "open", chest: id, skill: "locks" }),
    ...trying(draft, "force", id, text("Explore.Force", { name }), { does: "open", chest: id, skill: "force" }),
    ...disarming,
  ];
}

/** With a GM, it is they who say when a night passes. */
function campingChoice(draft: Draft): MenuChoice {
  const warning = hungerWarning(draft, 1) && text("Referee.CampHungry");
  return {
    key: "camp",
    label: text("Referee.Camp"),
    ...(warning && { warning }),
    pick: { does: "explore", deed: { does: "camp" } },
  };
}

/** Empty off a planned map, and while a fight is undecided. */
export function exploringMenu(setting: StorySetting): MenuChoice[] {
  const { draft } = setting;
  const delving = delvingOf(draft);
  const combat = draft.combats.find(draft.combat?.id ?? "");
  if (
    !delving ||
    (combat && !outcomeOfCombat(draft, combat)) ||
    !livingMembers(draft).some((member) => !isDown(member))
  )
    return [];
  const { plan, delve } = delving;
  const { squares, exits } = outlookFrom(terrainOf(setting, delving), delve.at);
  const counted = (key: string, at: number, all: unknown[]): Text =>
    all.length > 1 ? text("Explore.Numbered", { name: text(key), number: at + 1 }) : text(key);
  const levers = squares.filter((square) => markAt(plan, square) === MARKS.lever);
  const atExits = exits.map((exit) => choicesAtExit(draft, delving, exit, nameOfExit(plan, exit, exits)));
  return [
    ...atExits.flatMap((choices) => choices.slice(0, 1)),
    ...chestsInReach(draft, delving, squares).flatMap((chest, at, all) =>
      choicesAtChest(draft, chest, counted("Explore.Chest", at, all)),
    ),
    ...levers.map((square, at): MenuChoice => ({
      key: `pull:${squareKey(square)}`,
      label: text("Explore.Pull", { name: counted("Explore.Lever", at, levers) }),
      pick: { does: "explore", deed: { does: "pull", value: leverValueAt(plan, square) } },
    })),
    ...atExits.flatMap((choices) => choices.slice(1)),
    ...trying(draft, "search", "here", text("Skill.search"), { does: "search" }),
    ...(setting.book.hasGM ? [] : [campingChoice(draft)]),
  ];
}
