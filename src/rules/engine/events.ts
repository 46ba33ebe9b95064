// What happened, as data. A card's words, the show and the chronicle are each worked out from these.
import type { Term } from "../dice/terms";
import type { Utterance } from "../story/state";
import type { Label } from "../text";
import type { Condition, DamageType, QuestStage } from "../vocabulary";

export type Tone = "plain" | "hurt" | "heal" | "mana" | "gold" | "fall";

/** What a creature's defenses can make of a hit. */
export type Defended = "immune" | "weak" | "resist";

export type HitManner = "hit" | "critical" | "surprise" | "half" | "hurt";

/** Who struck, and the id of their weapon. */
interface Struck {
  by?: string;
  weapon?: string;
}

interface Events {
  /** Something that is only told. With `isAside`, it is not shown on a figure either. */
  noted: { label: Label; amount?: number; tone?: Tone; isAside?: boolean };
  /** A blow that has no damage of its own has no amount. `cause` names what dealt it, such as bleeding. */
  hit: Struck & {
    how: HitManner;
    cause?: Label;
    amount?: number;
    terms?: Term[];
    types?: DamageType[];
    defended?: Defended;
  };
  missed: Struck;
  blocked: { how: "parried" | "turned" | "absorbed" | "intercepted" };
  healed: { amount: number; isRaised: boolean };
  fell: { fate: "defeated" | "dead" | "unconscious" };
  afflicted: { name: Label; conditions: Condition[]; tag?: string; isHarmful: boolean };
  cured: { name: Label };
  manaGained: { amount: number; isTemporary?: boolean };
  summoned: { dice: number[] };
  /** A summon's hit dice are now these. */
  diceChanged: { dice: number[]; isHealed: boolean };
  departed: object;
  transformed: object;
  /** A boss has begun a phase. */
  rallied: { isHealed: boolean };
  said: { line: string };
  /** `by` gave it. */
  goldGained: { amount: number; by?: string };
  goldSpent: { amount: number };
  /** Gold has changed hands for goods or a service. */
  traded: { label: Label; amount: number };
  xpGained: { amount: number };
  /** What can't be counted, such as a feature, has no amount. `worth` ranks finds, and is that of one. */
  received: { item: string; amount?: number; worth?: number };
  /** A page has been paid in goods. */
  handedOver: { item: string; amount: number };
  levelled: { level: number };
  arrived: { place: string };
  /** A page says something. A blank name is the narrator's. */
  narrated: Utterance;
  /** A chapter's title card. */
  titled: { heading: Label; title: string };
  /** A picture that fills the screen, as at an ending. */
  pictured: { picture: string; words: string };
  /** What the days since `setOff` have cost. */
  travelled: { days: number; rations: number };
  /** A page has done something that would have had a card of its own, such as opening a door. */
  happened: { label: Label };
  /** A roll that a page asked for. */
  tried: { label: Label; passed: boolean };
  shopOpened: { shop: string; name: string };
  /** The credits roll. */
  finale: object;
  // These have no line on a card.
  /** A technique's own animation plays on them. */
  flourished: { flourish: string };
  /** A room's page is opened for the GM. */
  pageOpened: { page: string };
  /** The party takes a road, of whose `length` in days it has `behind` it already. */
  setOff: { from: string; to: string; length: number; behind: number };
  staged: { picture: string; cast: { name: string; img: string }[] };
  /** What was chosen, on a card whose heading has come to say something else. */
  chose: { label: Label };
  // Their card's own heading says these, so they have no line on it.
  beaten: { name: string };
  questMoved: { quest: string; stage: QuestStage; from?: QuestStage };
  answered: { speaker: string; question: string; answer: string };
}

export type EventName = keyof Events;

export type EventOf<Name extends EventName> = { [Each in Name]: { event: Each } & Events[Each] }[Name];

export type CardEvent = EventOf<EventName>;

/** An event on a card, and whom it happened to. Only the GM sees a secret one. */
export type Row<Name extends EventName = EventName> = EventOf<Name> & { who: string; secret?: boolean };

/** A function for each event, so that the compiler finds whatever a new one has been left out of. */
export type ForEachEvent<Result, Extra extends unknown[] = []> = {
  [Name in EventName]: (row: Row<Name>, ...extra: Extra) => Result;
};

export function dispatch<Name extends EventName, Result, Extra extends unknown[]>(
  table: ForEachEvent<Result, Extra>,
  row: Row<Name>,
  ...extra: Extra
): Result {
  return table[row.event](row, ...extra);
}

/** For an event that a table has no use for. */
export const ignored = (): undefined => undefined;

export const strikerIn = (row: Row): string | undefined =>
  row.event === "hit" || row.event === "missed" ? row.by : undefined;
