import { box } from "../../kit/parts.js";
import { flat } from "./layers.js";
import { L } from "./lights.js";
import { shape } from "./shapes.js";

/** Lines of wind that slip back from a missile, one on each of `rows`. @param {number} frame @param {number[]} rows */
export const wind = (frame, rows) =>
  rows.map((y, index) => {
    const age = (frame + index * 2) % 4;
    return flat(L.steel, age < 2 ? 3 : 2, shape(box(13 + age * 2, y, 6 - age, 1)));
  });
