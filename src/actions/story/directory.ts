// Finding what a journal's button names.
import { flagOf } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { isUuid, type Directory } from "../../rules/buttons/kind";
import type { Speech } from "../../rules/campaign/dialogue";
import { GOODS } from "../../rules/schema/stores";
import { destinationOf } from "../../rules/story/destinations";
import { plainName } from "../../rules/text";
import { chapters } from "../library/adventure";
import { artLoaded, artPath, creatureSprite } from "../library/art";
import { content } from "../library/content-port";
import { actorBehind, findNamed, linkTo } from "../library/imports";
import { appearanceOf } from "../world/snapshots";
import { journalPageAt } from "./pages";
import { storybook } from "./storybook";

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
  async backdrop(written) {
    const isIt = (id: string): boolean => [id, plainName(t(`Backdrop.${id}`))].includes(plainName(written));
    return Object.keys((await artLoaded()).backdrops).find(isIt);
  },
  destination(written, from) {
    // A compendium's pages lead to one another only once they are imported.
    if (from.startsWith("Compendium.") && !journalPageAt(from)) return written;
    const { page, section } = destinationOf(storybook, from, written);
    const isTop = section === page.script.sections[0];
    return isTop ? page.name : page.uuid === from ? section.heading : `${page.name}: ${section.heading}`;
  },
  isName: storybook.isName,
};

/** For one go through a page, which may name the same thing many times. Actors may be imported along the way. */
export function rememberingDirectory(): Directory {
  const remembering = <Args extends unknown[], Found>(find: (...args: Args) => Found) => {
    const known = new Map<string, Found>();
    return (...args: Args): Found => {
      const key = JSON.stringify(args);
      if (!known.has(key)) known.set(key, find(...args));
      return known.get(key) as Found;
    };
  };
  return {
    ...directory,
    actor: remembering((written, types) => directory.actor(written, types)),
    goods: remembering((written) => directory.goods(written)),
    table: remembering((written) => directory.table(written)),
    speaker: remembering(speaker),
  };
}
