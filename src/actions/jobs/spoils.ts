// What follows from monsters being beaten: claims, morale and victory.
import { combatAt, flagOf } from "../../foundry/documents";
import { gmsOnly, PUBLIC } from "../../foundry/generation";
import { runsItself } from "../../foundry/referee";
import { PARTY_UUID } from "../../foundry/system";
import { actorOf, runningCombats } from "../../foundry/tokens";
import { fighters, moraleStage } from "../../rules/combat/sides";
import { uuidOf, type Difference } from "../../rules/engine/differences";
import { hasPaid } from "../../rules/party/claims";
import { recentCards } from "../cards/card";
import { beatenBy, claimsAfter, recordClaims } from "../commit/claiming";
import { plainWork, planEvent, recordFlag } from "../commit/event-plan";
import type { Job } from "../commit/host";
import type { Work } from "../commit/writer";
import { claims, OUT } from "../records/claims";
import { draftAround } from "../world/drafts";

export function monstersIn(combat: Combat.Implementation | undefined) {
  return (combat?.combatants.contents ?? []).flatMap((combatant) => {
    const actor = actorOf(combatant);
    if (!actor?.isOfType("monster")) return [];
    const id = actor.uuid;
    return {
      id,
      out: OUT.some((status) => actor.statuses.has(status)),
      paid: hasPaid({ id, paidAs: actor.system.paidAs }),
    };
  });
}

const firstOf = (find: (combat: Combat.Implementation) => Work | undefined): Work | undefined =>
  runningCombats().reduce<Work | undefined>((work, combat) => work ?? find(combat), undefined);

/** A commit notes its own claims. These are for monsters that were put down, or stood up, by hand. */
export const noteClaims: Job = () => {
  const lapsed = claims().filter(({ waived, combat }) => waived && !combatAt(combat));
  if (lapsed.length)
    return plainWork(
      lapsed.map(({ id }) => id).join(),
      recordClaims(claims().filter((claim) => !lapsed.includes(claim))),
    );
  return firstOf((combat) => {
    const claimed = new Set(claims().map(({ id }) => id));
    const odd = monstersIn(combat).filter(({ id, out, paid }) => (out && !paid) !== claimed.has(id));
    if (!odd.length) return undefined;
    const draft = draftAround({ actor: PARTY_UUID, combat: combat.uuid });
    fighters(draft);
    return plainWork(JSON.stringify(odd), claimsAfter(draft));
  });
};

/** Spoils are paid when no monster is left in a fight, or the fight itself is gone. */
export const paySpoils: Job = () => {
  const due = claims().find(({ waived, combat }) => !waived && monstersIn(combatAt(combat)).every(({ out }) => out));
  if (!due) return undefined;
  const owed = claims().filter(({ combat }) => combat === due.combat);
  const encounters = game.actors
    .filter((actor) => actor.isOfType("encounter") && actor.system.combat === due.combat)
    .map(({ uuid }) => uuid);
  const endsIt = (one: Difference): boolean => one.op === "delete" && uuidOf(one) === due.combat;
  const cause = recentCards().findLast(({ system }) => system.status === "done" && system.differences.some(endsIt));
  return {
    id: owed.map(({ id }) => id).join(),
    plan: () =>
      planEvent(
        { action: "victory", actor: PARTY_UUID, combat: due.combat, claims: owed, encounters },
        { cause, bookkeeping: (draft) => claimsAfter(draft, owed) },
      ),
  };
};

export const shakeMorale: Job = () =>
  firstOf((combat) => {
    // The fallen count even if their tokens have been cleared away.
    const beaten = claims().filter((claim) => claim.combat === combat.uuid);
    const stage = moraleStage(beaten.length, beaten.length + monstersIn(combat).filter(({ out }) => !out).length);
    const checked = (flagOf(combat, "morale") as number | undefined) ?? 0;
    if (stage === checked) return undefined;
    const id = `${combat.uuid}:${stage}`;
    const noted = [recordFlag(combat, "morale", stage)];
    // The stage falls when a death is undone, and its check is then due again.
    if (stage < checked) return plainWork(id, noted);
    const cause = recentCards().findLast(
      ({ system }) => system.status === "done" && beatenBy(system.differences).includes(beaten.at(-1)?.id ?? ""),
    );
    const request = { action: "sideMorale", actor: PARTY_UUID, combat: combat.uuid } as const;
    return {
      id,
      plan: () => planEvent(request, { bookkeeping: () => noted, audience: runsItself() ? PUBLIC : gmsOnly(), cause }),
    };
  });
