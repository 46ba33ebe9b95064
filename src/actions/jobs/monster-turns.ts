// With Auto on, the active GM's client plays each monster's turn as if the GM had pressed its button.
import { actorAt } from "../../foundry/documents";
import { PARTY_UUID, SYSTEM_ID } from "../../foundry/system";
import { actorOf, runningCombats } from "../../foundry/tokens";
import { sitsOut } from "../../rules/combat/order";
import { creaturesOn, foesOf } from "../../rules/combat/sides";
import { hasSpent } from "../../rules/combat/spending";
import { isStandstill } from "../../rules/combat/standstill";
import { isOut } from "../../rules/creatures/conditions";
import { isSettled, recentCards } from "../cards/card";
import { openJournal } from "../commit/host";
import { perform } from "../pipeline/perform";
import { rulesLoaded } from "../records/rules-in-force";
import { clockOf, draftAround } from "../world/drafts";

/** Long enough for the last action's animation, and for the GM to say a word. */
const PAUSE_MS = 1300;

/** A turn is tried once. One that is refused or undone is left to the GM. */
const tried = new Set<string>();
let timer: ReturnType<typeof setTimeout> | undefined;

function nextTurnIn(combat: Combat.Implementation): { actor: string; key: string } | undefined {
  const draft = draftAround({ actor: PARTY_UUID, combat: combat.uuid });
  if (isStandstill(draft)) return undefined;
  return creaturesOn(draft, [(combat.combatant && actorOf(combat.combatant)?.uuid) ?? ""])
    .flatMap((creature) => draft.rules.actingIn(draft, creature))
    .filter((one) => one.side === "foe" && !isOut(one) && !sitsOut(one, combat.round) && !hasSpent(one, "action"))
    .filter((one) => foesOf(draft, one).length > 0 && !actorAt(one.id)?.hasPlayerOwner)
    .map(({ id }) => ({ actor: id, key: `auto:${combat.uuid}:${combat.round}:${id}` }))
    .find(({ key }) => !tried.has(key) && !recentCards().some(({ system }) => system.key === key));
}

async function play(): Promise<void> {
  await rulesLoaded();
  if (!game.user.isActiveGM || !game.settings.get(SYSTEM_ID, "autoMonsters")) return;
  const combats = runningCombats();
  // Whatever starts a turn, such as the end of a condition, comes first.
  if (
    openJournal() ||
    !recentCards().every(isSettled) ||
    combats.some((combat) => clockOf(combat).round < combat.round)
  ) {
    playMonstersSoon();
    return;
  }
  const turn = combats.map(nextTurnIn).find(Boolean);
  if (!turn) return;
  tried.add(turn.key);
  await perform({ action: "auto", actor: turn.actor }, { key: turn.key, endsTurn: true });
  playMonstersSoon();
}

export function playMonstersSoon(): void {
  clearTimeout(timer);
  timer = setTimeout(() => void play().catch(console.error), PAUSE_MS);
}
