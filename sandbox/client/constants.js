import { deprecated } from "./core/strict.js";
import { OWNERSHIP } from "./documents/document.js";
import { CHANGE_TYPES } from "./documents/effects.js";
import { REGION_EVENTS, REGION_VISIBILITY } from "./documents/regions.js";
import { DOOR_STATES, DOOR_TYPES } from "./documents/scenery.js";

const numbered = (names, first = 0, step = 1) =>
  Object.fromEntries(names.map((name, index) => [name.toUpperCase(), first + index * step]));

export function constantsOf(generation) {
  const constants = {
    DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
    DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP,
    SORT_INTEGER_DENSITY: 100000,
    GRID_TYPES: numbered(["gridless", "square", "hexoddr", "hexevenr", "hexoddq", "hexevenq"]),
    TABLE_RESULT_TYPES: { TEXT: "text", DOCUMENT: "document" },
    USER_ROLES: numbered(["none", "player", "trusted", "assistant", "gamemaster"]),
    CHAT_MESSAGE_STYLES: numbered(["other", "ooc", "ic", "emote"]),
    TOKEN_DISPOSITIONS: numbered(["secret", "hostile", "neutral", "friendly"], -2),
    TOKEN_DISPLAY_MODES: numbered(["none", "control", "owner_hover", "hover", "owner", "always"], 0, 10),
    REGION_EVENTS,
    REGION_VISIBILITY,
    WALL_DOOR_STATES: DOOR_STATES,
    WALL_DOOR_TYPES: DOOR_TYPES,
    ACTIVE_EFFECT_SHOW_ICON: generation >= 14 ? numbered(["never", "conditional", "always"]) : undefined,
  };
  const renamedInV14 = {
    ACTIVE_EFFECT_MODES: numbered(CHANGE_TYPES),
    DICE_ROLL_MODES: { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" },
  };
  for (const [name, value] of Object.entries(renamedInV14)) {
    if (generation >= 14) deprecated(constants, name, value);
    else constants[name] = value;
  }
  // It is gone from v14.
  if (generation < 14) deprecated(constants, "CHAT_MESSAGE_TYPES", constants.CHAT_MESSAGE_STYLES);
  return constants;
}
