// With Auto on, the active GM's client plays each monster's turn as if the GM had pressed its button. With no GM,
// it plays the heroes of absent players too.
import { actorAt } from "../../foundry/documents";
import { areMonstersOnAuto, runsItself } from "../../foundry/referee";
import { PARTY_UUID } from "../../foundry/system";
import { actorOf, runningCombats } from "../../foundry/tokens";
import { sitsOut } from "../../rules/combat/order";
import { creaturesOn, foesOf, standing } from "../../rules/combat/sides";
import { hasSpent } from "../../rules/combat/spending";
import { isStandstill } from "../../rules/combat/standstill";
import { isOut } from "../../rules/creatures/conditions";
import type { Creature } from "../../rules/creatures/types";
import type { Draft } from "../../rules/engine/draft";
import { recentCards } from "../cards/card";
import { isWriting, writerIdle } from "../commit/host";
import { perform } from "../pipeline/perform";
import { rulesLoaded } from "../records/rules-in-force";
import { clockOf, draftAround } from "../world/drafts";
import { isPlayedBy } from "../world/secrets";
import { memberUuids } from "../world/snapshots";
import { turnEnder } from "./clock";

/** Long enough for the last action's animation, and for the GM to say a word. */
const PAUSE_MS = 1300;
/** A player who is gone for less than this has only reloaded. */
const ABSENCE_MS = 8000;

/** A turn is tried once. One that is refused or undone is left to the GM. */
const tried = new Set<string>();
const leftAt = new Map<string, number>();
let timer: ReturnType<typeof setTimeout> | undefined;
let playing = Promise.resolve();

export function noteLeaving(user: string): void {
  leftAt.set(user, performance.now());
  setTimeout(playMonstersSoon, ABSENCE_MS);
}

function isAttended(uuid: string): boolean {
  const isAbout = ({ id, active }: User.Implementation): boolean =>
    active || performance.now() - (leftAt.get(id ?? "") ?? -Infinity) < ABSENCE_MS;
  return game.users.some((user) => isAbout(user) && isPlayedBy(actorAt(uuid), user));
}

/** A fight that nobody is watching waits for them. */
function isOnAuto({ id, side }: Creature): boolean {
  if (!runsItself()) return side === "foe" && !actorAt(id)?.hasPlayerOwner;
  return !isAttended(id) && memberUuids().some(isAttended);
}

function actingIn(draft: Draft, { combatant }: Combat.Implementation): Creature[] {
  const own = creaturesOn(draft, [(combatant && actorOf(combatant)?.uuid) ?? ""]);
  return isStandstill(draft) ? [] : own.flatMap((creature) => draft.rules.actingIn(draft, creature));
}

const isUntried = (key: string): boolean => !tried.has(key) && !recentCards().some(({ system }) => system.key === key);

/** What should be done now in a fight, under a key that lets it be done once. */
function nextMoveIn(combat: Combat.Implementation): { key: string; make: () => Promise<unknown> } | undefined {
  const draft = draftAround({ actor: PARTY_UUID, combat: combat.uuid });
  const acting = actingIn(draft, combat);
  const keyFor = (what: string): string => `auto:${combat.uuid}:${combat.round}:${what}`;
  const isFightOn = (["party", "foe"] as const).every((side) => standing(draft).some((one) => one.side === side));
  const ready = acting
    .filter((one) => isOnAuto(one) && !isOut(one) && !sitsOut(one, combat.round) && !hasSpent(one, "action"))
    .find((one) => foesOf(draft, one).length > 0 && isUntried(keyFor(one.id)));
  if (ready) {
    const key = keyFor(ready.id);
    return { key, make: () => perform({ action: "auto", actor: ready.id }, { key, endsTurn: true }) };
  }
  // Nobody is there to take up a cleave, or to end a turn that was refused.
  const key = keyFor(`end:${combat.combatant?.id ?? ""}`);
  const isAbandoned = runsItself() && isFightOn && acting.length > 0 && acting.every(isOnAuto) && !turnEnder(combat);
  return isAbandoned && isUntried(key) ? { key, make: () => combat.nextTurn() } : undefined;
}

async function play(): Promise<void> {
  await rulesLoaded();
  if (!game.user.isActiveGM || !areMonstersOnAuto()) return;
  const combats = runningCombats();
  // Whatever starts a turn, such as the end of a condition, comes first.
  if (isWriting() || combats.some((combat) => clockOf(combat).round < combat.round)) {
    if (combats.length) void writerIdle().then(playMonstersSoon);
    return;
  }
  const move = combats.map(nextMoveIn).find(Boolean);
  if (!move) return;
  tried.add(move.key);
  await move.make();
  playMonstersSoon();
}

/** A background tab's timers may fire only once a minute, so there it doesn't pause. */
export function playMonstersSoon(): void {
  const playInTurn = (): void => {
    playing = playing.then(play).catch(console.error);
  };
  clearTimeout(timer);
  if (document.hidden) playInTurn();
  else timer = setTimeout(playInTurn, PAUSE_MS);
}
