// Putting a fight together without a map.
import { gatherFight } from "../../actions/campaign/fights";
import { inWorld } from "../../actions/campaign/import-requests";
import { combatantData } from "../../actions/commit/board-differences";
import { actorBehind } from "../../actions/library/imports";
import type { PerformOptions } from "../../actions/pipeline/perform";
import { memberUuids } from "../../actions/world/snapshots";
import { actorAt } from "../../foundry/documents";
import { t, warn } from "../../foundry/i18n";
import { combatantOf, tokenOf } from "../../foundry/tokens";
import type { FightOrder } from "../../rules/campaign/fights";
import { MAX_FIGHTERS } from "../../rules/combat/sides";
import { FROM_WINDOW } from "../shared/kit/act";

function entrant(combat: Combat.Implementation, actor: Actor.Implementation): object {
  const token = tokenOf(actor);
  const lurks = actor.type === "monster" && !combat.started;
  return combatantData({ actor: actor.uuid, token: token?.uuid ?? "", hidden: lurks || token?.hidden === true, lurks });
}

/** A combat tied to a scene takes no tokens from any other. */
async function enlist(combat: Combat.Implementation, combatants: object[]): Promise<void> {
  if (combat.scene) await combat.update({ scene: null });
  await combat.createEmbeddedDocuments("Combatant", combatants);
}

export async function addParty(combat: Combat.Implementation): Promise<void> {
  const absent = memberUuids()
    .flatMap((uuid) => actorAt(uuid) ?? [])
    .filter(({ uuid, statuses }) => !statuses.has("dead") && !combatantOf(combat, uuid));
  if (absent.length)
    await enlist(
      combat,
      absent.map((actor) => entrant(combat, actor)),
    );
}

/** The fight that is being built or fought, or else a new one with the party in it. */
export async function currentFight(): Promise<Combat.Implementation | undefined> {
  // One that is tied to another scene is the GM's preparation for there.
  const existing = game.combat ?? game.combats.contents.findLast(({ scene }) => !scene);
  if (existing || !game.user.isGM) return existing;
  const combat = await Combat.implementation.create({ active: true, scene: null });
  if (combat) await addParty(combat);
  return combat;
}

/** Monsters who are added before the fight starts stay out of the players' sight until it does. */
export const addFoes = (combat: Combat.Implementation, order: FightOrder, options?: PerformOptions): Promise<unknown> =>
  gatherFight({ ...order, into: combat.uuid, waits: true }, { ...FROM_WINDOW, ...options });

export async function addFighter(combat: Combat.Implementation, uuid: string): Promise<unknown> {
  const found = await actorBehind(uuid);
  if (found?.type === "encounter") return addFoes(combat, { encounters: [uuid] });
  if (found?.type === "monster" && !found.prototypeToken.actorLink)
    return addFoes(combat, { foes: [{ actor: uuid, count: "1" }] });
  const actor = found && "hp" in found.system ? actorAt(await inWorld(uuid)) : undefined;
  if (!actor) warn(t("Refuse.NotCreature"));
  else if (combat.combatants.size >= MAX_FIGHTERS)
    warn(t("Forecast.TooMany", { count: combat.combatants.size + 1, max: MAX_FIGHTERS }));
  else if (!combatantOf(combat, actor.uuid)) await enlist(combat, [entrant(combat, actor)]);
  return null;
}
