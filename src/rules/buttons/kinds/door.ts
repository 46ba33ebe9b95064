import type { DoorOrder } from "../../campaign/doors";
import { plainName, text } from "../../text";
import { cannotRead, notFound, type ButtonKind } from "../kind";

const MOVE_WORDS: [RegExp, DoorOrder["move"]][] = [
  [/^open(?:s|ed)?$/, "open"],
  [/^(?:close[sd]?|shuts?)$/, "close"],
  [/^lock(?:s|ed)?$/, "lock"],
  [/^unlock(?:s|ed)?$/, "unlock"],
  [/^(?:reveal(?:s|ed)?|shown?)$/, "reveal"],
];

/** "Name open", or the name alone to open it. */
export default {
  forGM: true,
  icon: "door-open",
  announces: true,
  example: "Crypt open",
  read(written, directory) {
    const [, before = written, word = "open"] = directory.doors(written).length
      ? []
      : (/^(.+?)[:：,]?\s+(\S+)$/.exec(written) ?? []);
    const doors = directory.doors(before);
    const move = MOVE_WORDS.find(([pattern]) => pattern.test(plainName(word)))?.[1];
    if (!doors.length) notFound(move ? before : written);
    if (!move) cannotRead(word);
    return {
      label: text(`Door.Button.${move}`, { name: before }),
      press: { by: "party", request: { action: "workDoor", doors, move } },
    };
  },
} satisfies ButtonKind;
