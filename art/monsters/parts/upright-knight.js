// The plate armour that the Umbral Knight and Dame Vesper share.
import { shaded } from "../../kit/materials.js";
import { fill, line, oval } from "../../kit/parts.js";
import { crease } from "./upright-details.js";

/** @import { Material } from "../../kit/materials.js" */

/** A leg from hip to floor. @param {number[]} joints The x of the hip, knee and ankle. @param {Material} plate @param {Material} trim */
export const greave = ([hip, knee, ankle], plate, trim) => [
  line(`M${hip} 36L${knee} 44`, shaded(plate, 0.85), 6),
  line(`M${knee} 45L${ankle} 51`, plate, 5, { shine: true }),
  fill(`M${ankle - 3} 55V51H${ankle + 2}L${ankle + 7} 55z`, plate, { shine: true }),
  fill(`M${knee - 3} 44l3 -3l4 3l-4 3z`, trim, { shine: true }),
];

/** Breastplate and faulds, centred on `x`. @param {number} x @param {Material} plate @param {Material} trim */
export const cuirass = (x, plate, trim) => [
  fill(`M${x - 5} 32h10l4 7l-8 -1l-9 2z`, plate, { edge: true }),
  crease(`M${x - 7} 38.5l8 -1l7 1`, trim, 3),
  fill(`M${x - 7} 20h13c4 5 2 9 -1 13h-10z`, plate, { shine: true, edge: true }),
  line(`M${x - 5} 32.5h10`, trim, 1.6),
];

/** @param {number} x @param {number} y @param {Material} plate */
export const gauntlet = (x, y, plate) => fill(oval(x, y, 2.8), plate, { shine: true, edge: true });
