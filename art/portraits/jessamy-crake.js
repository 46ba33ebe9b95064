import { M } from "../kit/materials.js";
import { fill, line } from "../kit/parts.js";
import { portrait } from "./parts/bust.js";
import { crease, glint } from "./parts/cel.js";
import { STYLES } from "./parts/hair.js";

/** @type {Record<string, import("../kit/materials.js").Material>} */
const { COAT, TAN, HAIR, FELT } = { COAT: [176, 70, 38], TAN: [24, 68, 68], HAIR: [350, 52, 36], FELT: [226, 36, 32] };

const BRIM_EDGE = "M5 16Q15 16 22 9Q29 17 40 18Q47 10 60 10";

const tricorn = [
  fill("M20 15C19 0 46-1 47 15z", FELT),
  fill("M26 13Q24 1 13 1Q3 2 1 13L5 10L5 14L9 10L10 14L13 10L18 15z", M.fire),
  line("M21 9Q15 1 6 7", M.gold, 1, { tone: 4 }),
  fill(`${BRIM_EDGE}Q57 20 44 22Q28 19 14 25Q7 23 5 16`, FELT),
  line(BRIM_EDGE, M.gold, 2),
];

const windblown = [
  fill("M15 22Q12 34 2 36Q4 40 9 39Q8 44 3 46Q12 50 24 46L46 47Q53 46 55 40Q50 38 50 22z", HAIR),
  crease("M15 32Q13 37 9 39M18 38Q16 44 10 46M49 36q0 6 3 7"),
  glint("M13 31Q11 35 6 37"),
];

export default portrait({
  skin: TAN,
  hair: HAIR,
  iris: M.teal,
  lips: M.red,
  style: "pixie",
  mien: ["lashes", "grin"],
  jaw: "pointed",
  nose: "fine",
  brows: "fine",
  mark: "earring",
  complexion: fill("M29 39h1v1h-1z", TAN, { tone: 1 }),
  hairdo: { ...STYLES.pixie(HAIR), behind: windblown },
  hat: { hides: "crown", front: tricorn },
  torso: "doublet",
  cloth: COAT,
  sleeve: COAT,
  trim: M.gold,
  extra: M.white,
});
