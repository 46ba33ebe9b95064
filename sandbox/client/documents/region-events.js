// Works out, on every client, which regions a write took a token into or out of.
import { pairsOf } from "../../shared/world.js";
import { centreOf, edgesOf, pointAlong, stretchesOf } from "../core/geometry.js";
import { strict } from "../core/strict.js";
import { cornersOf, REGION_EVENTS, RegionBehaviorType } from "./regions.js";

const { TOKEN_ENTER, TOKEN_EXIT, TOKEN_MOVE_IN, TOKEN_MOVE_OUT } = REGION_EVENTS;

const activeIn = (region) => region.behaviors.filter(({ active }) => active);

/** Each active behaviour with each token that is inside its region. */
function occupants(scene) {
  const pairs = scene.regions.contents.flatMap((region) =>
    [...region.tokens].flatMap((token) => activeIn(region).map((behavior) => ({ behavior, token }))),
  );
  return new Map(pairs.map((pair) => [`${pair.behavior.uuid} ${pair.token.id}`, pair]));
}

/** Each place where a path goes in or out of a region. */
function crossings(region, path) {
  const edges = region.shapes.flatMap((shape) => edgesOf(cornersOf(shape)));
  return [[0, 0], ...stretchesOf(path, edges), [1, 1]]
    .map(([from, to]) => ({ region, along: from, isIn: region._contains(pointAlong(path, (from + to) / 2)) }))
    .filter(({ isIn }, index, all) => index && isIn !== all[index - 1].isIn);
}

function eventsOfMove(token, origin) {
  const path = [...centreOf(token, origin), ...centreOf(token)];
  return token.parent.regions.contents
    .flatMap((region) => crossings(region, path))
    .sort((a, b) => a.along - b.along || a.isIn - b.isIn)
    .flatMap(({ region, isIn }) =>
      (isIn ? [TOKEN_ENTER, TOKEN_MOVE_IN] : [TOKEN_EXIT, TOKEN_MOVE_OUT]).flatMap((name) =>
        activeIn(region).map((behavior) => ({ name, behavior, token })),
      ),
    );
}

/** No handler waits for another, so all of them start in the order of their events. */
async function handle({ name, behavior: { system, region }, token }, user) {
  if (!(system instanceof RegionBehaviorType)) return;
  const event = { name, data: strict("event.data", { token }), region, user };
  const { events } = /** @type {typeof RegionBehaviorType} */ (system.constructor);
  await Promise.all([events[name]?.call(system, event), system.events?.has(name) && system._handleRegionEvent(event)]);
}

/** Call it before a write is applied, and call what it returns once the write's hooks have run. */
export function watchRegions({ type, parent }, userId) {
  if (!["Token", "Region", "RegionBehavior"].includes(type)) return undefined;
  const scene = game.scenes.get(pairsOf(parent)[0][1]);
  const before = occupants(scene);
  const origins = new Map(scene.tokens.map(({ id, x, y }) => [id, { x, y }]));
  return () => {
    const after = occupants(scene);
    const moved = scene.tokens.filter(({ id, x, y }) => {
      const origin = origins.get(id);
      return origin && (origin.x !== x || origin.y !== y);
    });
    const standing = (name, these, others) =>
      [...these]
        .filter(([key, { token }]) => !others.has(key) && !moved.includes(token))
        .map(([, pair]) => ({ name, ...pair }));
    const events = [
      ...standing(TOKEN_EXIT, before, after),
      ...standing(TOKEN_ENTER, after, before),
      ...moved.flatMap((token) => eventsOfMove(token, origins.get(token.id))),
    ];
    for (const event of events) handle(event, game.users.get(userId)).catch(console.error);
  };
}
