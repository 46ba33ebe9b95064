import { M, shaded } from "../../kit/materials.js";
import { fill, line, move } from "../../kit/parts.js";
import { TORSOS } from "./outfits.js";
import { disc, edged, pixels, raised, rowsOf } from "./pixels.js";

/** @import { Limb, Point, Pose } from "./poses.js" */
/** @import { Figure } from "./rig.js" */

const FIST = ".44. 4433 3332 .22.";
const PALM = "443.. 443.. 433.3 43333 3332. .22..";
const BOOT = "..4433 ..3322 .43332 443332 222211";
const PAULDRON = "..443.. .455432 4443332 3333222 eeddccc";
const GROUND = 51;
/** The row of a torso that its belt is on. */
const WAIST = 8;

/** From its top left corner. It leans by sliding its rows, which keeps its pattern crisp. @param {Figure} figure @param {Pose} pose */
export function torso({ torso: cut, cloth, trim, extra = M.leather, skin }, { lean = 0, sideOn }) {
  const rows = rowsOf(TORSOS[cut]).map((row, down) => {
    const slide = Math.round(lean * Math.min(1, down / WAIST)) + Math.abs(lean);
    return ".".repeat(slide) + (sideOn ? `..${row[0]}${row.slice(3, 9)}${row.slice(10)}` : row);
  });
  return raised(pixels(-Math.abs(lean), 0, rows.join(" "), cloth, trim, extra, skin));
}

/** A rounded back, measured as the torso is. @param {Figure} figure */
export const hump = ({ cloth }) => fill(disc(10, 3, 6.5, 7), cloth);

/** @param {Figure} figure @param {Point} shoulder @param {Limb} limb */
export function arm({ skin, sleeve = skin, forearm = sleeve, bell, trim }, [x, y], [elbowX, elbowY, handX, handY]) {
  const whole = `M${x} ${y}L${elbowX} ${elbowY}L${handX} ${handY}`;
  const turn = (Math.atan2(handY - elbowY, handX - elbowX) * 180) / Math.PI;
  const wideSleeve = [
    fill("M-6-2L-1-3.4V3.4L-6 2z", sleeve, { merge: true }),
    fill("M-2.6-3H-1V3H-2.6z", trim, { tone: 3 }),
  ];
  return [
    line(whole, sleeve, bell ? 4.4 : 3.6, { edge: true }),
    forearm !== sleeve &&
      line(`M${(elbowX * 2 + handX) / 3} ${(elbowY * 2 + handY) / 3}L${handX} ${handY}`, forearm, 3.6),
    bell && move({ x: handX, y: handY, turn }, wideSleeve),
  ];
}

/** @param {Figure} figure @param {Limb} limb */
export const hand = ({ skin, gloves = skin }, [, , x, y], isOpen = false) =>
  raised(isOpen ? pixels(x - 2, y - 4, PALM, gloves) : pixels(x - 2, y - 2, FIST, gloves));

/** @param {Figure} figure @param {Point} shoulder */
export const pauldron = ({ pauldrons, trim }, [x, y]) =>
  pauldrons && edged(pixels(x - 3, y - 3, PAULDRON, pauldrons, trim));

/** @param {Figure} figure @param {Point} hip @param {Limb} limb */
export function leg(
  { trousers = M.night, boots = M.leather, baggy },
  [x, y],
  [kneeX, kneeY, ankleX, ankleY],
  splayed = false,
) {
  const boot = raised(pixels(ankleX - 4, ankleY - 2, baggy ? BOOT.replace("..4433", "......") : BOOT, boots));
  // A level shin turns the foot with it.
  const turn = Math.abs(ankleY - kneeY) > 1 ? 0 : ankleX < kneeX ? 90 : -90;
  return [
    line(`M${x} ${y}L${kneeX} ${kneeY}L${ankleX} ${turn ? ankleY : ankleY - 1}`, trousers, baggy ? 5.6 : 4.2),
    move({ turn, wide: splayed ? -1 : 1, about: [ankleX, ankleY] }, boot),
  ];
}

/** What hangs from the waist, spreading with the knees. @param {Figure} figure @param {Pose} pose */
export function skirt({ skirt: cut, cloth, trim }, { chest, lean = 0, leadLeg, rearLeg, wind }) {
  if (!cut) return [];
  const [x, y] = [chest[0] + lean, chest[1]];
  const { length, open, colour = cloth, apron } = cut;
  const [waist, flare] = [40 + y, 2 + length / 4];
  const hem = Math.min(length > 7 ? 40 + length + Math.min(y, 0) + Math.max(y - 1, 0) : waist + length, GROUND);
  const left = Math.round(Math.min(22 + x, Math.max(leadLeg[0], 22) - flare));
  const right = Math.round(Math.max(34 + x, rearLeg[0] + flare + Math.max(0, wind / 2)));
  const middle = 27 + x;
  /** @param {number} top @param {number} topEnd @param {number} from @param {number} to */
  const panel = (top, topEnd, from, to) => [
    fill(`M${top} ${waist}H${topEnd}L${to} ${hem - 1}V${hem}H${from}V${hem - 1}z`, colour),
    fill(`M${from} ${hem - 1}H${to}V${hem}H${from}z`, trim, { tone: 3 }),
  ];
  /** @param {number} from @param {number} to */
  const fold = (from, to) => line(`M${from + 0.5} ${waist + 2}L${to + 0.5} ${hem - 2}`, colour, 1, { tone: 2 });
  if (open) return [panel(22 + x, 24 + x, left - 1, left + 2), panel(29 + x, 34 + x, 31 + x, right + 1)];
  return [
    panel(22 + x, 34 + x, left, right),
    length > 5 && [fold(middle + 3, right - 5), fold(middle - 3, left + 3)],
    apron && [
      fill(`M${middle - 2} ${waist}h4L${middle + 2} ${hem}h-5z`, apron, { tone: 3 }),
      fill(`M${middle + 1} ${waist}h1V${hem}h-1z`, shaded(apron, 0.85), { tone: 3 }),
    ],
  ];
}
