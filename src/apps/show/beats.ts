// How each event is seen and heard on a figure.
import { WIND_UP } from "../../rules/bosses/wind-up";
import { DEFENDING_TAG } from "../../rules/combat/commands";
import { lineFor } from "../../rules/engine/event-words";
import { dispatch, ignored, type ForEachEvent, type Row, type Tone } from "../../rules/engine/events";
import { text, type Label } from "../../rules/text";
import { DAMAGE_TYPES } from "../../rules/vocabulary";

/** What one figure shows at the moment of impact. */
export interface Beat {
  who: string;
  effect?: string;
  sound?: string;
  number?: string;
  words: string[];
  tone: Tone;
  reaction?: "hurt" | "dodge" | "arrive";
  /** It is out of the fight, which the stage shows only once this has landed. */
  exit?: "fall" | "flee" | "depart";
}

export interface Setting {
  word(label: Label): string;
  /** The effect of the weapon that struck. */
  physical?: string;
  /** It happened to someone on the other side from the card's actor. */
  isHostile: boolean;
}

/** How a beat differs from its line's words in its line's tone. */
type Cue = Partial<Beat>;

const DEFENSE_WORDS = { immune: "Show.Immune", weak: "Show.Weak", resist: "Show.Resisted" };
const STANCES: Partial<Record<string, string>> = { [DEFENDING_TAG]: "guard", [WIND_UP]: "charge" };

const flash = (effect: string): Cue => ({ effect, sound: effect });
const gain = (pool: "heal" | "mana", amount: number): Cue => ({
  ...flash(pool),
  ...(amount > 0 && { number: `+${amount}` }),
  words: [],
});
const entrance = (): Cue => ({ ...flash("summon"), reaction: "arrive", words: [] });
const wordsAlone = (): Cue => ({});

function hitCue(row: Row<"hit">, setting: Setting): Cue {
  const { how, cause, amount, types = [], defended } = row;
  if (amount === undefined) return {};
  const effect =
    DAMAGE_TYPES.find((type) => type !== "physical" && types.includes(type)) ?? setting.physical ?? "blunt";
  // A number, or the word for a defense, says all that there is to say.
  const isPlain = amount ? !cause && (how === "hit" || how === "hurt") : defended !== undefined;
  const labels = [isPlain ? undefined : lineFor(row)?.label, defended && text(DEFENSE_WORDS[defended])];
  const words = labels.flatMap((label) => (label ? setting.word(label) : []));
  if (!amount) return { effect, words, sound: "guard" };
  return { effect, words, sound: how === "critical" ? how : effect, number: String(amount), reaction: "hurt" };
}

function notedCue({ isAside, amount, tone }: Row<"noted">): Cue | undefined {
  if (isAside) return undefined;
  if (amount === undefined) return {};
  if (tone === "heal" || tone === "mana") return gain(tone, amount);
  return tone === "gold" ? undefined : {};
}

const CUES: ForEachEvent<Cue | undefined, [Setting]> = {
  noted: notedCue,
  hit: hitCue,
  missed: () => ({ sound: "miss", reaction: "dodge" }),
  blocked: ({ how }) => (how === "intercepted" ? { sound: "guard" } : flash("guard")),
  healed: ({ amount }) => gain("heal", amount),
  fell: () => ({ words: [], exit: "fall" }),
  afflicted({ conditions, tag = "", isHarmful }, { isHostile }) {
    if (conditions.includes("fled")) return { exit: "flee" };
    return flash(STANCES[tag] ?? (isHarmful || isHostile ? "bane" : "boon"));
  },
  cured: () => flash("heal"),
  flourished: ({ flourish }) => flash(flourish),
  manaGained: ({ amount }) => gain("mana", amount),
  summoned: entrance,
  transformed: entrance,
  diceChanged: ({ isHealed }) => (isHealed ? {} : undefined),
  departed: () => ({ exit: "depart", words: [] }),
  rallied: ({ isHealed }) => flash(isHealed ? "heal" : "boon"),
  received: wordsAlone,
  handedOver: wordsAlone,
  levelled: wordsAlone,
  arrived: wordsAlone,
  said: ignored,
  goldGained: ignored,
  goldSpent: ignored,
  traded: ignored,
  xpGained: ignored,
  beaten: ignored,
  questMoved: ignored,
  answered: ignored,
  narrated: ignored,
  happened: ignored,
  tried: ignored,
  shopOpened: ignored,
  finale: ignored,
  staged: ignored,
  pageOpened: ignored,
  chose: ignored,
  titled: ignored,
  pictured: ignored,
  setOff: ignored,
  travelled: ignored,
};

export function beatOf(row: Row, setting: Setting): Beat | undefined {
  const line = lineFor(row);
  const cue = dispatch(CUES, row, setting);
  return cue && { who: row.who, tone: line?.tone ?? "plain", words: line ? [setting.word(line.label)] : [], ...cue };
}
