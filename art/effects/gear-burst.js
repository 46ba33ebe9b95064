import { M } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { aura, CENTRE, finisher } from "./parts/finishers.js";
import { glow, many, solid, veil } from "./parts/layers.js";
import { L } from "./parts/lights.js";
import { bloom, sparks } from "./parts/particles.js";
import { pointsOf, polar, shape, star, stroke, through } from "./parts/shapes.js";
import { fade, ramp, settle } from "./parts/timing.js";

const BLOWS = 11;
/** A cog's radius for each of its teeth, which is the same for all so that they mesh. */
const PITCH = 1.6;
const DRIVER = 12;

/** Around the driver, each is a heading, a count of teeth and a metal. */
const WHEELS = [
  { heading: 0.625, teeth: 8, metal: M.gold },
  { heading: 0.875, teeth: 6, metal: M.steel },
  { heading: 0.125, teeth: 8, metal: M.gold },
  { heading: 0.375, teeth: 6, metal: M.steel },
];

/** @param {number} teeth @param {import("../kit/materials.js").Material} metal @param {number} angle */
function cog(teeth, metal, angle) {
  const radius = teeth * PITCH;
  const outline = many(teeth, (_share, _random, tooth) =>
    [
      [-0.3, -2],
      [-0.17, 2.4],
      [0.17, 2.4],
      [0.3, -2],
    ].map(([along, out]) => polar(0, 0, radius + out, angle + (tooth + along) / teeth)),
  );
  const windows = many(teeth / 2, (share) => {
    const [x, y] = polar(0, 0, radius * 0.56, angle + share);
    return fill(oval(x, y, radius * 0.16), metal, { cut: true });
  });
  const rim = `${through(outline.flat())}z`;
  return [
    move({ x: 1, y: 1 }, fill(rim, metal, { tone: 1 })),
    fill(rim, metal, { tone: 4 }),
    fill(oval(0.5, 0.5, radius - 2.4), metal, { tone: 3 }),
    line(oval(0, 0, radius - 4), metal, 1, { tone: 2 }),
    teeth > 6 && windows,
    fill(oval(0, 0, radius * 0.26), M.iron, { shine: true }),
  ];
}

/** How far the driver has turned. It stays under half a tooth a frame, or it would seem to run backwards. @param {number} frame */
const turned = (frame) => Math.max(0, frame - 2) ** 2 * 0.0021;

/** @param {number} frame */
function wheels(frame) {
  const flung = settle(frame, BLOWS - 1, 20);
  const size = settle(frame, -2, 2) * (1 - flung ** 2 * 0.6);
  return WHEELS.map(({ heading, teeth, metal }) => {
    const away = (DRIVER + teeth) * PITCH + 0.6 + 14 * fade(frame, 0, 3) + 18 * flung;
    const [x, y] = polar(CENTRE, CENTRE, away, heading);
    const angle = heading + 0.5 + ((heading - turned(frame)) * DRIVER + 0.5) / teeth;
    return solid(move({ x, y, wide: size, tall: size }, cog(teeth, metal, angle)));
  });
}

/** The driver breaks into quarters. @param {number} frame */
function driver(frame) {
  const [size, apart] = [settle(frame, -2, 2), 26 * settle(frame, BLOWS - 1, 19)];
  const whole = move({ wide: size, tall: size }, cog(DRIVER, M.brass, turned(Math.min(frame, BLOWS))));
  if (!apart) return solid(move({ x: CENTRE, y: CENTRE }, whole));
  return many(4, (_share, _random, quarter) => {
    const [x, y] = polar(CENTRE, CENTRE, apart, quarter / 4);
    const rest = move(
      { turn: quarter * 90 },
      fill("M0 0L6 -8L12 -10L30 -30H-30V30H30L12 14L8 6z", M.brass, { cut: true }),
    );
    return solid(move({ x, y, turn: apart * 2, wide: 1 - apart / 80, tall: 1 - apart / 80 }, whole, rest));
  });
}

/** Each keeps one course, so that nothing flickers. @param {number} age */
const bolts = (age) =>
  many(8, (share, random) => {
    const course = pointsOf(6, (along) =>
      polar(
        CENTRE,
        CENTRE,
        4 + along * 41,
        share + ((Math.round(along * 6) % 2) - 0.5) * (0.5 + random()) * (0.075 - along * 0.05),
      ),
    );
    const lit = course.slice(Math.max(0, age - 2), 4 + age * 2);
    return lit.length > 1 && stroke(through(lit), 3.6 * fade(age, 2, 9));
  });

export default finisher((frame) => {
  const [age, speed] = [frame - BLOWS, ramp(frame, 4, BLOWS - 1)];
  const [core, flare] = [2 + 6 * speed, bloom(age + 1.8, 6)];
  return [
    veil(fade(frame, 16, 20), driver(frame), wheels(frame)),
    age < 0 && frame > 2 && glow(L.ward, shape(oval(CENTRE, CENTRE, core))),
    WHEELS.map(({ heading }) => {
      const [x, y] = polar(CENTRE, CENTRE, DRIVER * PITCH, heading);
      return age < 0 && sparks(L.fire, frame - 6, { x, y, angle: heading + 0.2, spread: 0.14, count: 3, reach: 24 });
    }),
    age >= 0 && glow(L.storm, [bolts(age), flare > 0 && star(CENTRE, CENTRE, 8, [20 * flare, 9 * flare])]),
    aura(L.storm[1], frame, 12),
  ];
});
