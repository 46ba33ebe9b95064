import { M } from "../kit/materials.js";
import { fill, line } from "../kit/parts.js";
import { ASH } from "../monsters/parts/upright-details.js";
import { pixels } from "../people/parts/pixels.js";
import { portrait } from "./parts/bust.js";
import { crease, shade } from "./parts/cel.js";

/** @type {Record<string, import("../kit/materials.js").Material>} */
const { WAX, SHELL, CHAR } = { WAX: [26, 42, 76], SHELL: [40, 48, 84], CHAR: [262, 18, 24] };

const CRACK = "M35.5 7.5L31.5 11.5L35.5 13.5L33.5 17.5";

/** An eggshell, still hot inside. */
const mitre = [
  fill("M16 22Q10 9 25 1L28 6L32 3L35 8L40 1Q53 8 48 20z", SHELL, { shine: true }),
  line(CRACK, M.fire, 2.6, { tone: 2.5 }),
  line(CRACK, M.gold, 1.2, { tone: 4.5 }),
  line("M16 22Q31 17 48 19", M.brass, 3),
];

const standingCollar = [fill("M17 56L4 27L22 38H46L59 29L49 56z", CHAR), line("M17 54L5 29M49 54L58 31", M.wine, 2)];

const vestments = [
  fill("M28 56H41V68H28z", M.wine),
  fill("M6 57L23 49L35 56L39 50L56 57L45 60L35 64L22 61z", ASH),
  line("M7 57L22 61L35 64L45 60L55 57", M.brass, 1.6),
];

const NOTE = "..44. ..4.3 ..4.. 444.. 33...";

export default portrait({
  skin: WAX,
  hair: M.white,
  iris: M.fire,
  style: "cropped",
  mien: ["cold", "sour"],
  jaw: "gaunt",
  nose: "hooked",
  mouth: "thin",
  age: "old",
  browColour: CHAR,
  complexion: [shade("M25 28h10v8h-8zM39 28h7v8h-6z", 0.5), crease("M44.5 39l-1 5")],
  hat: { hides: "crown", front: mitre },
  back: [standingCollar, pixels(3, 12, NOTE, M.gold), pixels(55, 16, NOTE, M.gold)],
  collar: vestments,
  torso: "robe",
  cloth: ASH,
  sleeve: ASH,
  trim: CHAR,
});
