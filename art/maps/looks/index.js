// Saved maps know each look by its name, so never rename one.
import { belfry } from "./belfry.js";
import { cathedral } from "./cathedral.js";
import { cave } from "./cave.js";
import { dungeon } from "./dungeon.js";
import { glass } from "./glass.js";
import { manor } from "./manor.js";
import { meadow } from "./meadow.js";
import { tomb } from "./tomb.js";
import { town } from "./town.js";
import { wood } from "./wood.js";

export const LOOKS = { dungeon, cave, tomb, manor, cathedral, glass, belfry, wood, meadow, town };
