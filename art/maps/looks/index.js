// Saved maps know each look by its name, so never rename one.
import { belfry } from "./belfry.js";
import { cathedral } from "./cathedral.js";
import { cave } from "./cave.js";
import { glass } from "./glass.js";
import { wood } from "./wood.js";

export const LOOKS = { cave, belfry, wood, glass, cathedral };
