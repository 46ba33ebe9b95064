// Doing what has been chosen from a map's menu.
import { isTrapped } from "../campaign/chests";
import type { DoorOrder } from "../campaign/doors";
import { rollSkill } from "../checks/skill-rolls";
import { doorMarkAt, isSameSquare, type Square } from "../maps/plan";
import { roomsOf } from "../maps/rooms";
import { cornerOfSquare } from "../maps/scene-parts";
import { outlookFrom, placeKeyAt, type MapExit, type Terrain } from "../maps/ways";
import { MINUTES } from "../party/clock";
import { partyOn } from "../party/place";
import { camp, spendTime } from "../party/time";
import { ifReadable, refuse } from "../refusal";
import { openAsTold, type Teller } from "../story/doing";
import { storyOn } from "../story/memory";
import { asPart } from "../story/parts";
import { peek } from "../story/storybook";
import { rollFor } from "../story/tries";
import { storyValue } from "../story/values";
import { text, type TextData } from "../text";
import type { Skill } from "../vocabulary";
import { arriveAt } from "./arriving";
import { bestAt, challengeOf, chestsInReach, keyHeldFor, type MapDeed } from "./menu";
import { delvingOf, terrainOf, wallsOfDoor, type Delving } from "./state";

function tellParty({ context, draft }: Teller, key: string, data?: TextData): void {
  context.record(partyOn(draft), { event: "happened", label: text(key, data) });
}

function moveDoor({ context, draft }: Teller, delving: Delving, door: Square, move: DoorOrder["move"]): void {
  context.now({ kind: "moveDoors", doors: wallsOfDoor(delving, door).filter((id) => draft.doors.find(id)), move });
}

/** A step clear of the doorway, if the room has one. */
function standingRoom({ plan, isBarred }: Terrain, { to, path }: MapExit): Square {
  const before = path.at(-1) ?? to;
  const further = { x: 2 * to.x - before.x, y: 2 * to.y - before.y };
  return placeKeyAt(plan, further) === placeKeyAt(plan, to) && !isBarred(further) ? further : to;
}

function go(teller: Teller, delving: Delving, exit: MapExit): void {
  const { context } = teller;
  const { plan, delve } = delving;
  const at = standingRoom(terrainOf(teller, delving), exit);
  for (const door of exit.path.filter((square) => doorMarkAt(plan, square))) moveDoor(teller, delving, door, "open");
  context.now({ kind: "gatherParty", scene: delve.scene, point: cornerOfSquare(plan, at) });
  arriveAt(context, delving, delve, at);
}

/** A player who saw the dice would know that finding nothing means nothing. */
async function tryUnseen({ context, draft }: Teller, skill: Skill): Promise<boolean> {
  let passed = false;
  for (const { id } of bestAt(draft, skill))
    passed = (await rollSkill(context.part(id), { skill, unseen: true })) || passed;
  await asPart(context, (part) => spendTime(part, { minutes: MINUTES.dungeonTurn, beforehand: true }));
  return passed;
}

const tryOpenly = ({ context, draft }: Teller, skill: Skill): Promise<boolean> =>
  rollFor(
    context,
    bestAt(draft, skill).map(({ id }) => id),
    challengeOf(skill),
  );

/** Whether a room's page has a fight that hasn't been won. */
function isOccupied(teller: Teller, delving: Delving, square: Square): boolean {
  const { draft, book } = teller;
  const page = ifReadable(() => book.page(delving.pageOf(roomsOf(delving.plan).numberAt(square))?.page ?? ""));
  return (page?.script.buttons.get("fight") ?? []).some((written) => {
    const encounter = peek(draft, book.actorNamed(written, "encounter"));
    return encounter?.type !== "encounter" || !encounter.paid;
  });
}

async function listen(teller: Teller, delving: Delving, exit: MapExit): Promise<void> {
  const terrain = terrainOf(teller, delving);
  const unlocked: Terrain = {
    ...terrain,
    doorAt: (square) => (terrain.doorAt(square)?.isSecret ? terrain.doorAt(square) : undefined),
  };
  const isThatWay = ({ path }: MapExit): boolean =>
    path.some((square) => exit.door !== undefined && isSameSquare(square, exit.door));
  const beyond = outlookFrom(unlocked, delving.delve.at).exits.find(isThatWay)?.to ?? exit.to;
  const hears = (await tryUnseen(teller, "listen")) && isOccupied(teller, delving, beyond);
  tellParty(teller, hears ? "Explore.Hears" : "Explore.HearsNothing");
}

async function search(teller: Teller, delving: Delving): Promise<void> {
  const { context, draft } = teller;
  const { squares, secrets } = outlookFrom(terrainOf(teller, delving), delving.delve.at);
  const traps = chestsInReach(draft, delving, squares).filter((chest) => isTrapped(chest) && !chest.trapFound);
  if (!(await tryUnseen(teller, "search")) || !(secrets.length + traps.length)) {
    tellParty(teller, "Explore.FindsNothing");
    return;
  }
  for (const door of secrets) moveDoor(teller, delving, door, "reveal");
  for (const { id } of traps) context.now({ kind: "workTrap", who: id, disarms: false });
  if (secrets.length) tellParty(teller, "Explore.FindsDoor");
  if (traps.length) tellParty(teller, "Explore.FindsTrap");
}

function unlock(teller: Teller, delving: Delving, exit: MapExit): void {
  if (!exit.door) return;
  tellParty(teller, "Explore.Unlocks", { name: keyHeldFor(teller.draft, delving, exit.door) ?? "" });
  moveDoor(teller, delving, exit.door, "open");
}

export async function doOnMap(teller: Teller, deed: MapDeed): Promise<void> {
  const { context, draft } = teller;
  const delving = delvingOf(draft) ?? refuse("Story.ChoiceGone");
  switch (deed.does) {
    case "go":
      go(teller, delving, deed.exit);
      break;
    case "unlock":
      unlock(teller, delving, deed.exit);
      break;
    case "listen":
      await listen(teller, delving, deed.exit);
      break;
    case "search":
      await search(teller, delving);
      break;
    case "camp":
      await asPart(context, camp);
      break;
    case "breakIn":
      if (await tryOpenly(teller, deed.skill)) moveDoor(teller, delving, deed.door, "open");
      break;
    case "open":
      if (!deed.skill || (await tryOpenly(teller, deed.skill)))
        await openAsTold(teller, deed.chest, bestAt(draft, deed.skill ?? "force")[0]?.id);
      break;
    case "disarm":
      if (await tryOpenly(teller, "devices")) context.now({ kind: "workTrap", who: deed.chest, disarms: true });
      break;
    case "pull":
      context.now({ kind: "storeValue", name: deed.value, value: !storyValue(storyOn(draft), deed.value) });
      tellParty(teller, "Explore.Pulled");
  }
}
