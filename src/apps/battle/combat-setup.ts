// Putting a fight together without a map.
import { memberUuids } from "../../actions/world/snapshots";
import { actorAt, flagPath } from "../../foundry/documents";
import { t, warn } from "../../foundry/i18n";
import { patch } from "../../foundry/system";
import { combatantOf, tokenOf } from "../../foundry/tokens";
import { MAX_FIGHTERS } from "../../rules/forecast/forecast";

/** Monsters of one kind are told apart by their tokens, so they stand on a scene that nobody needs to see. */
const WINGS_ID = "jrpgBasicWings00";

async function wings(): Promise<Scene.Implementation | undefined> {
  return (
    game.scenes.get(WINGS_ID) ??
    Scene.implementation.create(
      { _id: WINGS_ID, name: t("Battle.Wings"), active: false, navigation: false },
      { keepId: true },
    )
  );
}

function combatantFor(actor: Actor.Implementation, token: TokenDocument.Implementation | undefined) {
  return { actorId: actor.id, ...(token && { tokenId: token.id, sceneId: token.parent?.id, hidden: token.hidden }) };
}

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
      absent.map((actor) => combatantFor(actor, tokenOf(actor))),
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

/** A compendium's monster is imported once, under its own id. */
async function inWorld(uuid: string): Promise<Actor.Implementation | undefined> {
  const actor = await fromUuid<Actor.Implementation>(uuid);
  if (!actor?.pack) return actor ?? undefined;
  return (
    game.actors.get(actor.id ?? "") ??
    Actor.implementation.create(game.actors.fromCompendium(actor, { keepId: true, clearFolder: true }), {
      keepId: true,
    })
  );
}

export async function addFighters(combat: Combat.Implementation, uuid: string, count = 1): Promise<void> {
  const actor = await inWorld(uuid);
  if (!actor || !("hp" in actor.system) || combat.combatants.size + count > MAX_FIGHTERS) {
    warn(
      actor && "hp" in actor.system
        ? t("Forecast.TooMany", { count: combat.combatants.size + count, max: MAX_FIGHTERS })
        : t("Refuse.NotCreature"),
    );
    return;
  }
  if (actor.prototypeToken.actorLink) {
    if (!combatantOf(combat, actor.uuid)) await enlist(combat, [combatantFor(actor, tokenOf(actor))]);
    return;
  }
  const names = combat.combatants.map(({ name }) => name);
  const letters = Array.from(
    { length: MAX_FIGHTERS * 2 },
    (_, index) => String.fromCharCode(65 + (index % 26)) + (index < 26 ? "" : String(Math.floor(index / 26) + 1)),
  );
  const free = letters
    .map((letter) => `${actor.prototypeToken.name} ${letter}`)
    .filter((name) => !names.includes(name));
  const drafts = await Promise.all(
    free.slice(0, count).map((name) => actor.getTokenDocument(patch({ name, [flagPath("madeFor")]: combat.uuid }))),
  );
  const tokens =
    (await (
      await wings()
    )?.createEmbeddedDocuments(
      "Token",
      drafts.map((draft) => draft.toObject()),
    )) ?? [];
  await enlist(
    combat,
    tokens.map((token) => combatantFor(actor, token)),
  );
}
