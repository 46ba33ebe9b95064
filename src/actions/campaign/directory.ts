// Finding what a journal's button names.
import { flagOf } from "../../foundry/documents";
import { isUuid, type Directory } from "../../rules/buttons/kind";
import type { Speech } from "../../rules/campaign/dialogue";
import { GOODS } from "../../rules/schema/stores";
import { plainName } from "../../rules/text";
import { chapters } from "../library/adventure";
import { artLoaded, artPath, creatureSprite } from "../library/art";
import { content } from "../library/content-port";
import { actorBehind, findNamed, linkTo } from "../library/imports";
import { appearanceOf } from "../world/snapshots";

async function actorNamed(written: string, types?: readonly string[]): Promise<Actor.Implementation | undefined> {
  const actor = await actorBehind(isUuid(written) ? written : ((await findNamed("Actor", written, types))?.uuid ?? ""));
  return actor && (!types || types.includes(actor.type)) ? actor : undefined;
}

export type Speaker = Pick<Speech, "name" | "img">;

export function speakerFor(actor: Actor.Implementation): Speaker {
  if (actor.isOfType("town"))
    return { name: actor.system.keeper.name || actor.name, img: actor.system.keeper.face || (actor.img ?? "") };
  const { name, img } = appearanceOf(actor);
  return { name, img: (actor.isOfType("npc") && actor.system.sprite) || img };
}

async function speaker(written: string): Promise<Speaker | undefined> {
  const actor = await actorNamed(written);
  if (actor) return speakerFor(actor);
  const nexus = await findNamed("Item", written, ["nexus"]);
  const sprite = nexus && creatureSprite(await artLoaded(), nexus.identifier);
  return nexus && { name: nexus.name, img: sprite ? artPath("sprites", sprite) : nexus.img };
}

function doors(written: string): string[] {
  const isNamed = (wall: WallDocument.Implementation): boolean => {
    const name = flagOf(wall, "name");
    return Boolean(wall.door) && typeof name === "string" && plainName(name) === plainName(written);
  };
  const scenes = game.scenes.contents.toSorted((a, b) => Number(b.active) - Number(a.active));
  const named = scenes.map(({ walls }) => walls.filter(isNamed)).find(({ length }) => length) ?? [];
  return named.map(({ uuid }) => uuid);
}

export const directory: Directory = {
  actor: async (written, types) => (await actorNamed(written, types))?.system.snapshot(),
  goods: async (written) => content.goods((await findNamed("Item", written, GOODS))?.uuid ?? ""),
  async table(written) {
    const table = await findNamed("RollTable", written);
    return table && linkTo(table);
  },
  scene: (written) => game.scenes.find(({ uuid, name }) => uuid === written || plainName(name) === plainName(written)),
  chapter: async (number) => (await chapters()).find((chapter) => chapter.number === number)?.journal.name,
  speaker,
  doors,
};
