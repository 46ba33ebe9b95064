// Puts a person, in their gear, into a pose.
import { PERSON } from "../../kit/kinds.js";
import { M } from "../../kit/materials.js";
import { box, fill, move } from "../../kit/parts.js";
import { face } from "./faces.js";
import { FLOURISHES } from "./flourishes.js";
import { hairOf, STYLES } from "./hair.js";
import { arm, hand, hump, leg, pauldron, skirt, torso } from "./limbs.js";
import { lowered, poseOf } from "./poses.js";

/** @import { Look } from "../../kit/kinds.js" */
/** @import { Material } from "../../kit/materials.js" */
/** @import { Parts } from "../../kit/parts.js" */
/** @import { Beard, MARKS, Mien } from "./faces.js" */
/** @import { Features } from "./features.js" */
/** @import { Hat } from "./hats.js" */
/** @import { TORSOS } from "./outfits.js" */
/** @import { Bearing, Limb, Point, Pose } from "./poses.js" */
/** @import { Weapon } from "./weapons.js" */

/**
 * What stays the same when someone changes their gear.
 * @typedef {object} Person
 * @property {Material} skin
 * @property {Material} hair
 * @property {keyof typeof STYLES} style
 * @property {Mien} mien
 * @property {Features} features
 * @property {Material} cloth Their main colour.
 * @property {Material} trim
 * @property {Material} [iris]
 * @property {Beard} [beard]
 * @property {keyof typeof MARKS} [mark]
 */

/**
 * @typedef {object} Gear
 * @property {keyof typeof TORSOS} torso
 * @property {Weapon} weapon
 * @property {Bearing} bearing
 * @property {Material} [extra] The torso's third material: plate, leather or a shirt.
 * @property {Material} [sleeve] Otherwise the arms are bare.
 * @property {Material} [forearm]
 * @property {boolean} [bell] The sleeves are wide.
 * @property {Material} [gloves]
 * @property {Material} [pauldrons]
 * @property {Material} [trousers]
 * @property {boolean} [baggy]
 * @property {Material} [boots]
 * @property {{ length: number, open?: boolean, colour?: Material, apron?: Material }} [skirt]
 * @property {Hat} [hat]
 * @property {Parts} [collar] Measured from the torso's top left corner.
 * @property {(wind: number) => Parts} [back] The same.
 * @property {Parts} [held] In the other hand, and measured from it.
 * @property {Material} [magic]
 * @property {boolean} [small] A child, on short legs.
 * @property {number} [stoop] How much lower than usual the head is.
 */

/** @typedef {Person & Gear} Figure */

/** The top left corners, when standing. */
const [HEAD, TORSO] = [
  { x: 20, y: 16 },
  { x: 22, y: 31 },
];
/** Room for the outline, and for a pixel of rounding. */
const MARGIN = 2;

/** @param {Figure} figure @param {Pose} pose */
function headOf(figure, { head: [x, y], expression }) {
  const { hat, stoop = 0 } = figure;
  const { length, crown, fringe } = hairOf(STYLES[figure.style], figure.hair);
  const place = { x: HEAD.x + x, y: HEAD.y + y + stoop };
  return {
    behind: move(place, hat?.behind, hat?.hides !== "length" && length),
    front: move(place, face(figure, expression), fringe, !hat?.hides && crown, hat?.front),
  };
}

/** A long weapon slides through the hand as far as it must to stay in the frame. @param {Weapon} weapon @param {Limb} limb @param {Pose} pose */
function wielded({ parts, reach, butt = 0, girth = 0, overhang = girth }, [, , x, y], { aim, flipped }) {
  const [across, down] = [Math.sin((aim * Math.PI) / 180), -Math.cos((aim * Math.PI) / 180)];
  /** @param {number} at @param {number} step @param {number} size @param {number} margin */
  const toEdge = (at, step, size, margin) => (step > 0 ? size - margin - at : at - margin) / Math.abs(step);
  /** @param {number} way @param {number} spread */
  const room = (way, spread) =>
    Math.min(
      toEdge(x, across * way, PERSON.width, MARGIN + spread * Math.abs(down)),
      toEdge(y, down * way, PERSON.height, 1 + spread * Math.abs(across)),
    );
  const slide =
    Math.max(0, Math.ceil(reach - room(1, aim > 0 ? girth : overhang))) - Math.max(0, Math.ceil(butt - room(-1, 0)));
  return move({ x, y, turn: aim }, move({ y: slide, wide: flipped ? -1 : 1 }, parts));
}

/** @param {Figure} figure @param {Pose} pose */
function body(figure, pose, { armed = true } = {}) {
  const { leadArm, rearArm, twisted, lean = 0, palms } = pose;
  const [x, y] = pose.chest;
  const chest = { x: TORSO.x + x, y: TORSO.y + y };
  /** @param {number} across @param {number} down @returns {Point} */
  const joint = (across, down) => [chest.x + across, chest.y + down];
  const inset = pose.sideOn ? 1 : 0;
  const [leadShoulder, rearShoulder] = [joint(1 + inset * 2, 3), joint(11 - inset, 3)];
  const [weaponArm, otherArm] = twisted ? [rearArm, leadArm] : [leadArm, rearArm];
  const head = headOf(figure, pose);
  const isCasting = pose.flourish === "spell";
  return [
    move(chest, figure.back?.(pose.wind)),
    pose.hunched && move(chest, hump(figure)),
    head.behind,
    arm(figure, leadShoulder, leadArm),
    pauldron(figure, joint(inset * 2 - 1, 3)),
    leg(figure, joint(3 + lean + inset, 10), pose.leadLeg),
    leg(figure, joint(9 + lean - inset, 10), pose.rearLeg, pose.splayed),
    skirt(figure, pose),
    move(chest, torso(figure, pose)),
    arm(figure, rearShoulder, rearArm),
    pauldron(figure, rearShoulder),
    move(chest, figure.collar),
    head.front,
    armed && wielded(figure.weapon, weaponArm, pose),
    hand(figure, leadArm, palms?.includes("lead")),
    hand(figure, rearArm, palms?.includes("rear")),
    armed && !isCasting && move({ x: otherArm[2], y: otherArm[3] }, figure.held),
  ];
}

/** On their back, with the weapon gone, and the hat knocked off if it has a brim. @param {Figure} figure @param {Pose} pose */
function fallen(figure, pose) {
  const { hat } = figure;
  const lying = body({ ...figure, back: undefined, hat: hat?.loose ? undefined : hat }, pose, { armed: false });
  return move({ turn: 90, about: [28, 31], x: 1, y: 12 }, lying);
}

/** @param {Figure} figure @returns {Look} */
const poser = (figure) => (name) => {
  const grown = poseOf(name, figure.weapon.stance, figure.bearing);
  const pose = figure.small ? lowered(grown, name === "weak" ? 2 : 4) : grown;
  return [
    pose.flourish && FLOURISHES[pose.flourish](pose, figure.magic ?? M.ice),
    name === "down" ? fallen(figure, pose) : body(figure, pose),
    // The ground hides whatever sinks into it.
    fill(box(0, PERSON.height - 1, PERSON.width, 1), M.ink, { cut: true }),
  ];
};

/** A look keeps its figure, from which its portrait is drawn. @param {Figure} figure */
export const look = (figure) => Object.assign(poser(figure), { figure });

/**
 * The looks of a class: everyone wears its `uniform`, and then what is theirs alone.
 * @param {Person[]} people
 * @param {(person: Person) => Omit<Gear, "weapon"> & Partial<Person>} uniform
 * @param {((person: Person) => Partial<Figure> & { weapon: Weapon })[]} own
 */
export const dressed = (people, uniform, own) =>
  people.map((person, index) => look({ ...person, ...uniform(person), ...own[index](person) }));
