// How a card words each event.
import type { Term } from "../dice/terms";
import { MINUTES, spanOf } from "../party/clock";
import { text, type Label } from "../text";
import { dispatch, ignored, type ForEachEvent, type Row, type Tone } from "./events";

/** One line of a card. */
export interface CardLine {
  label: Label;
  amount?: number;
  unit?: "gold" | "xp" | "hp";
  tone?: Tone;
  /** It is a sentence of the story, and this is who says it. */
  voice?: { name: string; img: string };
  /** Who did it. */
  by?: string;
  /** How the amount was worked out. */
  terms?: Term[];
  /** A summon's hit dice. */
  dice?: number[];
}

const HITS = {
  hit: "Row.Hit",
  critical: "Row.Critical",
  surprise: "Row.SurpriseHit",
  half: "Row.Half",
  hurt: "Row.Hurt",
};
const BLOCKS = { parried: "Row.Parried", turned: "Row.Turned", absorbed: "Row.Absorbs", intercepted: "Row.Intercepts" };
const FALLS = { defeated: "Row.Defeated", dead: "Condition.dead", unconscious: "Condition.unconscious" };

const asNews = (label: Label): CardLine => ({ label, tone: "gold", voice: { name: "", img: "" } });

const inGold = (label: Label, amount: number): CardLine => ({ label, amount, unit: "gold", tone: "gold" });

const LINES: ForEachEvent<CardLine | undefined> = {
  noted: ({ label, amount, tone }) => ({ label, amount, tone }),
  hit: ({ how, cause, amount, terms, by }) => ({
    label: amount === 0 ? text("Row.Unharmed") : (cause ?? text(HITS[how])),
    tone: amount ? "hurt" : "plain",
    amount,
    terms,
    by,
  }),
  missed: ({ by }) => ({ label: text("Row.Miss"), by }),
  blocked: ({ how }) => ({ label: text(BLOCKS[how]), tone: "heal" }),
  healed: ({ amount, isRaised }) => {
    if (isRaised) return { label: text("Row.Raised"), amount, tone: "heal", unit: "hp" };
    return amount ? { label: text("Row.Healed"), amount, tone: "heal" } : { label: text("Row.Unharmed") };
  },
  fell: ({ fate }) => ({ label: text(FALLS[fate]), tone: "fall" }),
  afflicted: ({ name }) => ({ label: name, tone: "mana" }),
  cured: ({ name }) => ({ label: text("Row.Ends", { effect: name }), tone: "heal" }),
  manaGained: ({ amount, isTemporary }) => ({
    label: text(isTemporary ? "Row.TempMana" : "Row.ManaGained"),
    amount,
    tone: "mana",
  }),
  summoned: ({ dice }) => ({ label: text("Row.Arrives"), dice, tone: "mana" }),
  diceChanged: ({ dice, isHealed }) =>
    isHealed ? { label: text("Row.Rerolls"), dice, tone: "heal" } : { label: text("Field.hitDice"), dice },
  departed: () => ({ label: text("Row.Departs") }),
  transformed: () => ({ label: text("Row.Becomes"), tone: "mana" }),
  rallied: ({ isHealed }) => ({ label: text(isHealed ? "Row.Rallies" : "Row.Rouses"), tone: "mana" }),
  said: ({ line }) => ({ label: text("Row.Says", { line }) }),
  goldGained: ({ amount, by }) => ({ ...inGold(text("Row.GoldGained"), amount), by }),
  goldSpent: ({ amount }) => inGold(text("Row.GoldSpent"), amount),
  traded: ({ label, amount }) => inGold(label, amount),
  xpGained: ({ amount }) => ({
    label: text(amount < 0 ? "Row.Loses" : "Row.Earns"),
    amount: Math.abs(amount),
    unit: "xp",
    tone: "gold",
  }),
  received: ({ item, amount }) => ({ label: text("Row.Receives", { item }), amount }),
  handedOver: ({ item, amount }) => ({ label: text("Story.GivesUp", { item }), amount }),
  levelled: ({ level }) => ({ label: text("Row.Level", { level }), tone: "gold" }),
  arrived: ({ place }) => ({ label: text("Travel.Arrives", { name: place }), tone: "gold" }),
  narrated: ({ name, img, words }) => ({ label: words, voice: { name, img } }),
  happened: ({ label }) => asNews(label),
  tried: ({ label, passed }) => ({
    label: text("Row.EffectOn", { effect: label, detail: text(passed ? "Card.Success" : "Card.Failure") }),
    tone: passed ? "heal" : "hurt",
  }),
  shopOpened: ({ name }) => asNews(text("Story.ShopOpens", { name })),
  finale: () => asNews(text("Story.TheEnd")),
  titled: ({ heading, title }) => asNews(heading ? text("Row.EffectOn", { effect: heading, detail: title }) : title),
  pictured: ({ words }) => (words ? { label: words, voice: { name: "", img: "" } } : undefined),
  travelled: ({ days, rations }) =>
    days ? { label: text("Travel.Cost", { time: spanOf(days * MINUTES.day), count: rations }) } : undefined,
  setOff: ignored,
  flourished: ignored,
  staged: ignored,
  pageOpened: ignored,
  chose: ignored,
  beaten: ignored,
  questMoved: ignored,
  answered: ignored,
};

export const lineFor = (row: Row): CardLine | undefined => dispatch(LINES, row);
