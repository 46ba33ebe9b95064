import { systemPath } from "../foundry/system";
import type { Stored } from "./runner";

const spins = ({ lockRotation, texture }: { lockRotation: boolean; texture: { src: string | null } }): boolean =>
  !lockRotation && texture.src?.startsWith(systemPath("")) === true;

/** In format 1 our own art turned as it moved. A token with other art may be meant to. */
export const uprightTokens = (): Stored[] => [
  ...game.actors
    .filter(({ prototypeToken }) => spins(prototypeToken))
    .map((actor) => ({ name: actor.name, save: () => actor.update({ prototypeToken: { lockRotation: true } }) })),
  ...game.scenes.map((scene) => ({
    name: scene.name,
    save: () =>
      scene.updateEmbeddedDocuments(
        "Token",
        scene.tokens.filter(spins).map(({ id }) => ({ _id: id, lockRotation: true })),
      ),
  })),
];
