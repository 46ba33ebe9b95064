import { MINUTES } from "../../party/clock";
import { refuse } from "../../refusal";
import { plainWords } from "../../story/values";
import { MAX_WAIT, waitLabel, type TimeOrder } from "../../story/waiting";
import { text } from "../../text";
import { cannotRead, type ButtonKind } from "../kind";
import { withFigures } from "../lists";

const UNITS: [RegExp, TimeOrder["unit"], size: number][] = [
  [/^(?:(?:dungeon )?turns?)?$/, "minutes", MINUTES.dungeonTurn],
  [/^min(?:ute)?s?$/, "minutes", 1],
  [/^(?:hours?|hrs?|h)$/, "minutes", 60],
  [/^nights?$/, "nights", 1],
  [/^days?$/, "days", 1],
  [/^weeks?$/, "days", 7],
];

export default {
  forGM: true,
  icon: "clock",
  announces: true,
  example: "2 turns",
  read(written) {
    const [, number = "", word = ""] = /^(\d*) ?(.*?)\.?$/.exec(withFigures(plainWords(written))) ?? [];
    const [, unit, size] = UNITS.find(([words]) => written && words.test(word)) ?? cannotRead(written);
    const order = { unit, count: Number(number || 1) * size };
    if (!order.count) refuse("Button.Nothing", { word: written });
    if (order.count > MAX_WAIT[unit])
      refuse("Story.TooLongAWait", { time: waitLabel({ unit, count: MAX_WAIT[unit] }) });
    return {
      label: text("Time.Pass", { time: waitLabel(order) }),
      press: { by: "party", request: { action: "letTimePass", ...order } },
    };
  },
} satisfies ButtonKind;
