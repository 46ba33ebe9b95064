// Starting a fight that was prepared, and saving one.
import { asActor, combatAt, documentAt } from "../../foundry/documents";
import { gmsOnly, PUBLIC } from "../../foundry/generation";
import { t, warn } from "../../foundry/i18n";
import { PARTY_UUID } from "../../foundry/system";
import { runningCombats } from "../../foundry/tokens";
import { foesAgainst, type FightOrder } from "../../rules/campaign/muster";
import type { Encounter } from "../../rules/creatures/types";
import { livingMembers } from "../../rules/party/time";
import { valueAt } from "../../rules/schema/values";
import { monstersIn } from "../jobs/spoils";
import { sceneForFights } from "../world/fighters";
import { actorBehind, inWorld } from "../world/imports";
import { rulesLoaded } from "../world/rules-in-force";
import { draftAround } from "../world/snapshots";
import type { CardMessage } from "./card";
import { forParty } from "./party-actions";
import type { PerformOptions } from "./perform";
import type { Performed } from "./posting";

function hasEnded(combat: Combat.Implementation): boolean {
  const monsters = monstersIn(combat);
  return monsters.length > 0 && monsters.every(({ out }) => out);
}

export interface FightOptions extends PerformOptions {
  /** A fight that is being prepared, for the monsters to join. */
  into?: Combat.Implementation;
}

/** Resolves to the card that brought the fight together. A fight that is under way gains the monsters, and one that has been won is ended first. */
export async function gatherFight(order: FightOrder, { into, ...options }: FightOptions = {}): Performed {
  const running = into ?? runningCombats().find((combat) => !hasEnded(combat));
  const foes: FightOrder["foes"] = [];
  if (game.user.isGM) {
    for (const combat of running ? [] : runningCombats()) await combat.delete();
    for (const { actor, count } of order.foes) foes.push({ actor: (await inWorld(actor))?.uuid ?? actor, count });
    if (foes.length) await sceneForFights();
  }
  const card = await forParty(
    { action: "beginFight", ...order, foes, combat: running?.uuid ?? "" },
    { ...options, audience: gmsOnly() },
  );
  if (!running && game.combats.size > 1) await combatFrom(card)?.activate();
  return card;
}

export function combatFrom(card: CardMessage | null): Combat.Implementation | undefined {
  const [combat = ""] =
    card?.system.outcome.steps.flatMap(({ change }) => (change.kind === "muster" ? change.combat : [])) ?? [];
  return combatAt(combat);
}

/** Who an encounter lists, and the names of those who have been deleted. */
export async function rosterOf(encounter: Encounter): Promise<FightOrder> {
  await rulesLoaded();
  const foes = foesAgainst(encounter, livingMembers(draftAround({ actor: PARTY_UUID, combat: "" })));
  const order: FightOrder = { foes: [], targets: [], missing: [] };
  for (const { actor, count } of foes) {
    if ((await actorBehind(actor.uuid))?.type === "monster") order.foes.push({ actor: actor.uuid, count });
    else order.missing.push(actor.name || actor.uuid);
  }
  for (const { uuid, name } of encounter.tokens) {
    const actor = asActor(valueAt(documentAt(uuid), "actor"));
    if (actor) order.targets.push(actor.uuid);
    else order.missing.push(name);
  }
  return order;
}

const starting = new Map<string, Promise<Combat.Implementation | null>>();

async function gatherEncounter(uuid: string, options: FightOptions): Promise<Combat.Implementation | null> {
  const actor = await inWorld(uuid);
  if (!actor?.isOfType("encounter")) return null;
  const encounter = actor.system.snapshot();
  if (combatAt(encounter.combat)) return combatAt(encounter.combat) ?? null;
  const order = { ...(await rosterOf(encounter)), to: actor.uuid };
  // Two GMs who press together ask under the same key.
  const card = await gatherFight(order, { ...options, key: `fight:${actor.uuid}:${encounter.combat}` });
  const combat = combatAt(actor.system.combat);
  const { surprise: side, certain } = encounter;
  if (card && order.missing.length) warn(t("Refuse.Missing", { name: order.missing.join(", ") }));
  if (card && combat && side && !combat.started)
    await forParty({ action: "surprise", combat: combat.uuid, side, certain }, { follows: card, audience: PUBLIC });
  return combat ?? null;
}

/** Resolves to its fight, ready to begin. While that fight lasts, it is always the same one. */
export function startEncounter(uuid: string, options: FightOptions = {}): Promise<Combat.Implementation | null> {
  const started = starting.get(uuid) ?? gatherEncounter(uuid, options).finally(() => starting.delete(uuid));
  starting.set(uuid, started);
  return started;
}
