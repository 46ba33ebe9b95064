// Keeping the claims on the party up to date, as monsters fall and get up.
import { combatAt, flagPath } from "../../foundry/documents";
import { PARTY_UUID } from "../../foundry/system";
import { isOut } from "../../rules/creatures/conditions";
import type { Monster } from "../../rules/creatures/types";
import { bringsAny, type Difference } from "../../rules/engine/differences";
import type { Draft } from "../../rules/engine/draft";
import { claimOn, hasPaid, type Claim } from "../../rules/party/claims";
import { sameValue } from "../../rules/schema/values";
import { claims, OUT } from "../records/claims";

export const recordClaims = (to: Claim[]): Difference[] =>
  sameValue(claims(), to) ? [] : [{ op: "swap", doc: PARTY_UUID, path: flagPath("spoils"), from: null, to }];

/** Those whom these differences put out of a fight. */
export const beatenBy = (differences: readonly Difference[]): string[] =>
  differences.flatMap((one) => (one.op === "create" && bringsAny(one, OUT) ? [one.parent] : []));

function claimFor(draft: Draft, monster: Monster): Claim[] {
  const old = claims().find(({ id }) => id === monster.id);
  if (hasPaid(monster)) return [];
  // Having fled wears off with the fight, and its XP is still owed.
  if (old && !combatAt(old.combat)) return [old];
  const combat = old?.combat ?? (draft.combat?.round && draft.combat.fighters.includes(monster.id) && draft.combat.id);
  if (!combat || !isOut(monster)) return [];
  const claim = claimOn(monster, combat);
  const goods = claim.goods.map((item) => draft.world.board.portable(item));
  return [{ ...claim, goods, waived: old?.waived ?? false }];
}

/** Brings the claims up to date with the monsters in a draft. */
export function claimsAfter(draft: Draft, paid: readonly Claim[] = []): Difference[] {
  const monsters = [...draft.actors.values()].filter((actor) => actor.type === "monster");
  const fresh = new Map(monsters.map((monster) => [monster.id, claimFor(draft, monster)]));
  const kept = claims()
    .filter(({ id }) => !paid.some((claim) => claim.id === id))
    .flatMap((claim) => fresh.get(claim.id) ?? claim);
  return recordClaims([
    ...kept,
    ...[...fresh.values()].flat().filter(({ id }) => !claims().some((old) => old.id === id)),
  ]);
}
