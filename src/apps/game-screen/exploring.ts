// The room that the party is in, and the small map of what it has explored. Lengths are in squares.
import { sceneDelved } from "../../actions/records/living-scenes";
import { storybook } from "../../actions/story/storybook";
import { t } from "../../foundry/i18n";
import { cornerOfTile, pictureOfScene } from "../../foundry/scene-pictures";
import type { Area, Point } from "../../rules/campaign/floor";
import { delvingOf, terrainOf } from "../../rules/delving/state";
import type { Draft } from "../../rules/engine/draft";
import { isPlannedPart } from "../../rules/maps/part-ids";
import {
  columnsOf,
  doorMarkAt,
  isRockAt,
  markAt,
  MARKS,
  squareKey,
  squaresIn,
  type MapPlan,
  type Square,
} from "../../rules/maps/plan";
import { boundsOf, roomsOf } from "../../rules/maps/rooms";
import { originOfPlan, SQUARE_SIZE, squareUnder } from "../../rules/maps/scene-parts";
import { rectanglesOf } from "../../rules/maps/walls";
import { outlookFrom, placeKeyAt, squaresExplored, type Terrain } from "../../rules/maps/ways";

/** The least that the stage and the small map take in, so that a cupboard doesn't fill them. */
const LEAST = { room: { width: 11, height: 8 }, chart: { width: 24, height: 24 } };
const FEET = 5;
const MOST_NAMED = 5;

/** How much of a wall is shown, and how much more of one that is seen face on. Its far side would give away a passage behind it. */
const [WALL_DEPTH, WALL_FACE] = [0.5, 0.2];

const outlineOf = (areas: Area[]): string =>
  areas.map(({ x, y, width, height }) => `M${x} ${y}h${width}v${height}h${-width}z`).join("");

const pathOf = (squares: readonly Square[]): string => outlineOf(rectanglesOf(squares));

const intoTheWalls = ({ x, y, width, height }: Area): Area => ({
  x: x - WALL_DEPTH,
  y: y - WALL_DEPTH - WALL_FACE,
  width: width + 2 * WALL_DEPTH,
  height: height + 2 * WALL_DEPTH + WALL_FACE,
});

function viewBoxAround(squares: readonly Square[], least: { width: number; height: number }): string {
  const bounds = boundsOf(squares);
  const [width, height] = [Math.max(least.width, bounds.width + 2), Math.max(least.height, bounds.height + 2)];
  return [bounds.x + (bounds.width - width) / 2, bounds.y + (bounds.height - height) / 2, width, height].join(" ");
}

/** These squares and the walls around them. A secret door is one more wall. */
function withWalls(terrain: Terrain, squares: readonly Square[]): Square[] {
  const isWall = (square: Square): boolean =>
    isRockAt(terrain.plan, square) || terrain.doorAt(square)?.isSecret === true;
  const around = squares.flatMap(({ x, y }) => squaresIn({ x: x - 1, y: y - 1, width: 3, height: 3 }).filter(isWall));
  return [...new Map([...squares, ...around].map((square) => [squareKey(square), square])).values()];
}

const inSquares = (plan: MapPlan, { x, y }: Point): Square => ({
  x: x / SQUARE_SIZE - originOfPlan(plan).x,
  y: y / SQUARE_SIZE - originOfPlan(plan).y,
});

function survey(draft: Draft) {
  const [scene, delving] = [sceneDelved(), delvingOf(draft)];
  if (!scene || !delving) return undefined;
  const terrain = terrainOf({ draft, book: storybook }, delving);
  const outlook = outlookFrom({ ...terrain, isBarred: () => false }, delving.delve.at);
  return { scene, terrain, outlook, explored: squaresExplored(terrain, delving.delve.seen), ...delving };
}

/** Several parts of one drawing ask, and each drawing has a draft of its own. */
const surveys = new WeakMap<Draft, ReturnType<typeof survey>>();

/** Undefined off a planned map. */
function surroundings(draft: Draft): ReturnType<typeof survey> {
  if (!surveys.has(draft)) surveys.set(draft, survey(draft));
  return surveys.get(draft);
}

/** Whether someone whose token is on the party's map is where the party is. Anyone else may be. */
export function isNearParty(draft: Draft, actor: Actor.Implementation): boolean {
  const here = surroundings(draft);
  const tokens = here?.scene.tokens.filter(({ actorId }) => actorId === actor.id) ?? [];
  const inReach = new Set(here?.outlook.squares.map(squareKey));
  return !here || !tokens.length || tokens.some((token) => inReach.has(squareKey(squareUnder(here.plan, token))));
}

export function chartView(draft: Draft) {
  const here = surroundings(draft);
  if (!here) return undefined;
  const explored = [...here.explored, here.delve.at];
  return {
    viewBox: viewBoxAround(explored, LEAST.chart),
    explored: pathOf(explored),
    here: pathOf(here.outlook.squares),
    doors: pathOf(explored.filter((square) => doorMarkAt(here.plan, square))),
  };
}

/** The canvas marks the dead, but here they would seem to be standing. */
const isSlainMonster = (actor: Actor.Implementation | null): boolean =>
  actor?.type === "monster" && actor.statuses.has("dead");

export function roomFromAbove(draft: Draft) {
  const here = surroundings(draft);
  if (!here) return undefined;
  const { scene, plan, terrain, outlook, delve, explored } = here;
  const inView = squaresExplored(terrain, [placeKeyAt(plan, delve.at)]);
  const near = new Set(inView.map(squareKey));
  const image = (src: string | null | undefined, area: Area) => ({ src, ...area });
  const tiles = scene.tiles
    .filter(({ id, hidden }) => !hidden && isPlannedPart(id ?? ""))
    .sort((a, b) => a.sort - b.sort);
  const tokens = scene.tokens
    .filter((token) => !token.hidden && !isSlainMonster(token.actor) && near.has(squareKey(squareUnder(plan, token))))
    .sort((a, b) => a.y - b.y);
  return {
    viewBox: viewBoxAround(outlook.squares, LEAST.room),
    explored: pathOf(withWalls(terrain, [...explored, ...inView])),
    nearFloor: outlineOf(rectanglesOf([...explored, ...inView]).map(intoTheWalls)),
    inView: pathOf(withWalls(terrain, inView)),
    images: [
      image(pictureOfScene(scene), { x: 0, y: 0, width: columnsOf(plan), height: plan.lines.length }),
      ...tiles.map((tile) =>
        image(tile.texture.src, {
          ...inSquares(plan, cornerOfTile(tile)),
          width: tile.width / SQUARE_SIZE,
          height: tile.height / SQUARE_SIZE,
        }),
      ),
    ],
    figures: tokens.map((token) =>
      image(token.texture.src, { ...inSquares(plan, token), width: token.width, height: token.height }),
    ),
  };
}

/** What anyone could see at a glance. */
export function wordsOnRoom(draft: Draft): string | undefined {
  const here = surroundings(draft);
  if (!here) return undefined;
  const { plan, delve, outlook } = here;
  const rooms = roomsOf(plan);
  const room = rooms.numberAt(delve.at);
  const { width, height } = boundsOf(room ? rooms.squaresOf(room) : [delve.at]);
  if (width * height === 1)
    return t(
      markAt(plan, delve.at) === MARKS.wayIn
        ? "Explore.AtWayIn"
        : outlook.exits.length > 1
          ? "Explore.Fork"
          : "Explore.DeadEnd",
    );
  const kinds = new Set(
    plan.props.flatMap((prop) => (rooms.numberAt(prop) === room ? t(`Furniture.${prop.kind}`) : [])),
  );
  const things = game.i18n.getListFormatter().format([...kinds].slice(0, MOST_NAMED));
  return [
    t("Explore.Room", { width: width * FEET, length: height * FEET }),
    things && t("Explore.Furnished", { things }),
  ]
    .filter(Boolean)
    .join(" ");
}
