// Where the monsters of a fight stand.
import { flagPath } from "../../foundry/documents";
import { levelOf } from "../../foundry/generation";
import { t } from "../../foundry/i18n";
import { fightsOnMap, patch } from "../../foundry/system";
import { memberUuids } from "./snapshots";

type Point = Record<"x" | "y", number>;

/** Monsters of one kind are told apart by their tokens, so off the map they stand on a scene that nobody needs to see. */
export const WINGS_ID = "jrpgBasicWings00";

/** How many squares from the party they appear. */
const DISTANCE = 2;

export const fightMap = (): Scene.Implementation | undefined => (fightsOnMap() ? game.scenes.active : undefined);

export async function sceneForFights(): Promise<Scene.Implementation | undefined> {
  const data = { _id: WINGS_ID, name: t("Battle.Wings"), active: false, navigation: false };
  return fightMap() ?? game.scenes.get(WINGS_ID) ?? Scene.implementation.create(data, { keepId: true });
}

export const combatantFor = (
  actorId: string | null,
  token?: { id: string | null; hidden: boolean },
  sceneId?: string | null,
) => ({
  actorId,
  ...(token && { tokenId: token.id, sceneId, hidden: token.hidden }),
});

/** Finds free squares in widening rings around the party, or else around the middle of the map. */
function placer(scene: Scene.Implementation): (cells: number) => Point {
  const { sceneX, sceneY, sceneWidth, sceneHeight, size } = scene.dimensions;
  const middle = (start: number, length: number): number => start + Math.floor(length / size / 2) * size;
  const leader = scene.tokens.find(({ actorId }) => memberUuids().includes(`Actor.${actorId ?? ""}`));
  const centre = leader ?? { x: middle(sceneX, sceneWidth), y: middle(sceneY, sceneHeight) };
  const taken = scene.tokens.map(({ x, y, width }) => ({ x, y, width }));
  const fits = ({ x, y }: Point, cells: number): boolean =>
    x >= sceneX &&
    y >= sceneY &&
    x + cells * size <= sceneX + sceneWidth &&
    y + cells * size <= sceneY + sceneHeight &&
    !taken.some(
      (other) =>
        x < other.x + other.width * size &&
        other.x < x + cells * size &&
        y < other.y + other.width * size &&
        other.y < y + cells * size,
    );
  return (cells) => {
    for (let ring = DISTANCE; ring * size < Math.max(sceneWidth, sceneHeight); ring++) {
      const steps = Array.from({ length: 2 * ring + 1 }, (_, index) => index - ring).sort(
        (a, b) => Math.abs(a) - Math.abs(b),
      );
      const place = steps
        .flatMap(
          (step) =>
            [
              [ring, step],
              [-ring, step],
              [step, ring],
              [step, -ring],
            ] as const,
        )
        .map(([across, down]) => ({ x: centre.x + across * size, y: centre.y + down * size }))
        .find((point) => fits(point, cells));
      if (!place) continue;
      taken.push({ ...place, width: cells });
      return place;
    }
    return { x: centre.x, y: centre.y };
  };
}

/** The data for tokens that last as long as a fight. */
export function tokensFor(
  scene: Scene.Implementation,
  combat: string,
  monsters: { actor: Actor.Implementation; name: string }[],
) {
  const place = scene.id === WINGS_ID ? undefined : placer(scene);
  return Promise.all(
    monsters.map(async ({ actor, name }) => {
      const own = {
        name,
        actorLink: false,
        [flagPath("madeFor")]: combat,
        ...(place && { ...place(actor.prototypeToken.width), ...levelOf(scene) }),
      };
      return (await actor.getTokenDocument(patch(own))).toObject();
    }),
  );
}
