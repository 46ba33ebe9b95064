// Putting a fight together without a map.
import { startEncounter } from "../../actions/pipeline/fights";
import { combatantFor, sceneForFights, tokensFor } from "../../actions/world/fighters";
import { inWorld } from "../../actions/world/imports";
import { memberUuids } from "../../actions/world/snapshots";
import { actorAt } from "../../foundry/documents";
import { t, warn } from "../../foundry/i18n";
import { combatantOf, tokenOf } from "../../foundry/tokens";
import { freeName } from "../../rules/combat/letters";
import { MAX_FIGHTERS } from "../../rules/forecast/forecast";

const entrant = (actor: Actor.Implementation, token: TokenDocument.Implementation | undefined) =>
  combatantFor(actor.id, token, token?.parent?.id);

/** A combat tied to a scene takes no tokens from any other. */
async function enlist(combat: Combat.Implementation, combatants: ReturnType<typeof combatantFor>[]): Promise<void> {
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
      absent.map((actor) => entrant(actor, tokenOf(actor))),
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

export async function addFighters(combat: Combat.Implementation, uuid: string, count = 1): Promise<void> {
  const actor = await inWorld(uuid);
  if (actor?.type === "encounter") {
    await startEncounter(actor.uuid, { into: combat });
    return;
  }
  if (!actor || !("hp" in actor.system) || combat.combatants.size + count > MAX_FIGHTERS) {
    warn(
      actor && "hp" in actor.system
        ? t("Forecast.TooMany", { count: combat.combatants.size + count, max: MAX_FIGHTERS })
        : t("Refuse.NotCreature"),
    );
    return;
  }
  if (actor.prototypeToken.actorLink) {
    if (!combatantOf(combat, actor.uuid)) await enlist(combat, [entrant(actor, tokenOf(actor))]);
    return;
  }
  const names = combat.combatants.map(({ name }) => name ?? "");
  const newcomers = Array.from({ length: count }, () => {
    const name = freeName(actor.prototypeToken.name, names);
    names.push(name);
    return { actor, name };
  });
  const scene = await sceneForFights();
  const tokens = (await scene?.createEmbeddedDocuments("Token", await tokensFor(scene, combat.uuid, newcomers))) ?? [];
  await enlist(
    combat,
    tokens.map((token) => entrant(actor, token)),
  );
}
