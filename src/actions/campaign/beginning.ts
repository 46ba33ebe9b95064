// From a new world to its first scene.
import { actorAt } from "../../foundry/documents";
import { patch, SYSTEM_ID } from "../../foundry/system";
import { grantFrom, isGranted } from "../../rules/creatures/classes";
import type { Character } from "../../rules/creatures/types";
import { uuidOf } from "../../rules/engine/differences";
import type { CardMessage } from "../cards/card";
import { forParty } from "../pipeline/party-actions";
import type { Performed } from "../pipeline/posting";
import { pagesIn } from "../story/pages";
import { memberUuids } from "../world/snapshots";
import { importAdventure } from "./import-requests";
import { playFrom } from "./story";

export async function readyHeroes(): Promise<Actor.Implementation[]> {
  const heroes = ((await game.packs.get(`${SYSTEM_ID}.heroes`)?.getDocuments()) ?? []) as Actor.Implementation[];
  return heroes.filter(({ type }) => type === "character").sort((a, b) => a.name.localeCompare(b.name));
}

export const hasJoined = (hero: Actor.Implementation): boolean =>
  memberUuids().some((uuid) => actorAt(uuid)?.name === hero.name);

/** Of two players who ask for the same hero at once, the first gets them. */
export async function takeReadyHero(hero: Actor.Implementation): Promise<void> {
  const ready = hero.system.snapshot() as Character;
  const { img, abilities, items, hp, gold } = ready;
  const grant = grantFrom(ready);
  if (!grant || hasJoined(hero)) return;
  const own = items.filter((item) => item.type !== "class" && !isGranted(item));
  const design = { name: hero.name, img: hero.img ?? img, grant, level: 1, abilities, items: own, rollsGold: false };
  const card = await forParty(
    { action: "create", ...design, player: game.user.id, readyMade: { hp: hp.max, gold } },
    { key: `ready:${hero.id ?? ""}` },
  );
  if (card) await adoptNewborn(card);
}

/** The hero that a card has made. A player who has no living character is given them. */
export async function adoptNewborn(card: CardMessage): Promise<Actor.Implementation | undefined> {
  const born = card.system.differences.find((difference) => difference.op === "create" && difference.type === "Actor");
  const actor = born && "id" in born ? actorAt(uuidOf(born)) : undefined;
  const { isGM, character } = game.user;
  if (actor && !isGM && (!character || character.statuses.has("dead")))
    await game.user.update(patch({ character: actor.id }));
  return actor;
}

/** Imports the first chapter, starts the first session and plays the first page. */
export async function beginCampaign(): Performed {
  const [first] = pagesIn(await importAdventure(1));
  if (!first) return null;
  await forParty({ action: "startSession", reroll: false }, { key: "firstSession" });
  return playFrom(first);
}
