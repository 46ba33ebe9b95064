import type { ActorState, Creature } from "../creatures/types";
import type { Dice, Rolled, RollRequest } from "../dice/dice";
import { requireFormula } from "../dice/formula";
import { term } from "../dice/terms";
import type { Aimed } from "../items/types";
import type { UseOptions } from "../items/use";
import type { Delay } from "../party/clock";
import type { Rules } from "../rule-set";
import { sameValue } from "../schema/values";
import type { Label } from "../text";
import { apply, type Change } from "./changes";
import type { Draft, Noting } from "./draft";
import type { CardEvent } from "./events";

export interface Step {
  change: Change;
  /** Committed at once, even when the effects wait for the GM. */
  cost: boolean;
}

/** One action being resolved. Each change is tried on the draft as it is recorded, so later steps see it. */
export class ActionContext {
  readonly remarks: Label[] = [];
  /** Whole sentences for its card, such as what someone says. */
  readonly prose: Label[] = [];
  /** The actor whose sheet its card has a button for. */
  shows?: string;
  /** Monsters that an encounter roll has turned up. A saved encounter has a count of 0. */
  readonly met: { monster: string; count: number }[] = [];
  title: Label = "";
  img = "";
  final = false;
  /** Dice or a table have decided something, or a trap has been sprung. */
  usedChance = false;
  /** What chance decides in it is the party's luck. */
  isFateful = false;
  /** The gold and goods that it brings are the party's finds. */
  isFind = false;
  /** How many checks for wandering monsters the time that it took calls for. */
  encounterChecks = 0;
  /** For a part of a longer action: what the party had when that part began. */
  wealthBefore?: { gold: number; all: number };
  /** The game time that it takes, which the GM can pass from its card. */
  takes?: Delay;
  /** What is left to land once someone picks a target: its user or, with `byGM`, only the GM. */
  unaimed: { item: Aimed; options: UseOptions; byGM?: boolean } | null = null;

  constructor(
    readonly draft: Draft,
    private readonly dice: Dice,
    private actorId: string,
    /** Unique to this action. */
    readonly token: string,
    readonly steps: Step[] = [],
  ) {}

  get rules(): Rules {
    return this.draft.rules;
  }

  get actor(): ActorState {
    return this.draft.actor(this.actorId);
  }

  get creature(): Creature {
    return this.draft.creature(this.actorId);
  }

  /** Plays part of the action as someone else's. */
  async actingAs(actorId: string, play: () => unknown): Promise<void> {
    const own = this.actorId;
    this.actorId = actorId;
    try {
      await play();
    } finally {
      this.actorId = own;
    }
  } /** Another action on the same card, with a heading and remarks of its own. */
  part(actorId: string): ActionContext {
    return new ActionContext(this.draft, this.dice, actorId, this.token, this.steps);
  }

  headline(title: Label, img = ""): void {
    this.title = title;
    this.img = img;
  }

  remark(label: Label): void {
    if (!this.remarks.some((other) => sameValue(other, label))) this.remarks.push(label);
  }

  tell(label: Label): void {
    this.prose.push(label);
  }

  roll(roller: { id: string }, request: RollRequest): Promise<Rolled> {
    this.usedChance = true;
    return this.dice.roll(request, roller.id);
  }

  /** Rolls a formula without showing it, for bookkeeping such as a shop's stock. */
  async rollQuietly(formula: string, name: string): Promise<number> {
    const { dice, flat } = requireFormula(formula, name);
    this.usedChance ||= dice.length > 0;
    return (
      await this.dice.roll({ kind: "plain", label: "", dice, terms: [term("", flat)], quiet: true }, this.actorId)
    ).total;
  }

  async chance(inSix: number): Promise<boolean> {
    return (await this.rollQuietly("1d6", "")) <= inSix;
  }

  /** Committed at once, even when the rest waits for the GM. */
  now(change: Change): void {
    this.#record(change, true);
  }

  /** Committed with the card, or when the GM confirms a card that is held. */
  onConfirm(change: Change): void {
    this.#record(change, false);
  }

  /** With `followUp`, it is left out if whoever it is about has dropped by then. */
  record(about: { id: string }, event: CardEvent, followUp?: boolean): void {
    this.onConfirm({ kind: "record", row: { ...event, who: about.id }, followUp });
  }

  /** Records something that is only told. */
  note(about: { id: string }, label: Label, detail?: Noting): void {
    this.record(about, { event: "noted", label, ...detail });
  }

  #record(change: Change, cost: boolean): void {
    apply(this.draft, change);
    this.steps.push({ change, cost });
  }
}
