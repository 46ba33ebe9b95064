import type { Enlisted, PlacedMonster } from "../../rules/campaign/roster";
import type { TokenState } from "../../rules/engine/board";
import { describedFields, hoardFields, settingFields } from "../../rules/schema/campaign";
import {
  boolean,
  choice,
  decimal,
  formula,
  group,
  integer,
  jsonList,
  link,
  list,
  section,
  sentences,
  string,
  type Link,
} from "../../rules/schema/fields";

const fields = {
  foes: list(
    group({
      actor: link("monster", { label: "foe" }),
      count: formula("1", { label: "howMany" }),
      /** They come only if the party's levels add up to this. */
      fromLevels: integer(0, { max: 100 }),
    }),
    { section: "foes" },
  ),
  /** Monsters that already stand on a map. */
  tokens: jsonList<Link>(),
  ...section("opening", {
    ...settingFields,
    surprise: choice(["", "party", "foe"], "Surprise"),
    certain: boolean(),
    line: sentences("openingLine"),
  }),
  ...hoardFields,
  /** Paid with its treasure, when the party gets past without a fight. */
  peaceXP: integer(0, { section: "treasure" }),
  /** Each of its monsters that has come to a fight. */
  roster: jsonList<Enlisted>(),
  /** What the dice of each of its foes came to. They are rolled once. */
  rolled: jsonList<{ line: string; count: number }>(),
  /** Its map tokens as they stood before the party first met them, for a reset. */
  asPlaced: jsonList<PlacedMonster>(),
  /** The tokens of those who were still standing when its fight was broken off. */
  survivors: { ...jsonList<TokenState>(), incidental: true as const },
  /** The fight that it was last started in. */
  combat: string(),
  /** `subject` is a fingerprint of who fought, and is 0 until there has been a forecast. */
  forecast: group({
    subject: integer(0, { max: 2 ** 32 }),
    winRate: decimal(),
    deathRate: decimal(),
    meanRounds: decimal(),
  }),
  ...describedFields,
};

export default fields;

declare module "../../rules/schema/prepared-types" {
  interface PreparedSchemas {
    encounter: typeof fields;
  }
}
