import { isPhaseDue } from "../bosses/thresholds";
import { isMonster } from "../combat/morale";
import { initiativeTerms, sitsOut } from "../combat/order";
import { moraleStage } from "../combat/sides";
import { targetForOffer } from "../combat/tactics";
import { bears } from "../combat/weapon-traits";
import { has, isOut } from "../creatures/conditions";
import { isCreature, type ActorState, type Creature, type Monster, type Party } from "../creatures/types";
import type { Dice } from "../dice/dice";
import { sum } from "../dice/terms";
import { absorbs } from "../effects/traits";
import { NO_BOARD } from "../engine/board";
import type { ContentLookup } from "../engine/content";
import { ActionContext } from "../engine/context";
import { Draft, type Battle } from "../engine/draft";
import { runRule, type Request } from "../engine/requests";
import { isUsable, type ItemState } from "../items/types";
import { asRefused } from "../refusal";
import type { Rules } from "../rule-set";
import { CORE_SCHEMAS } from "../schema";

/** A fight that lasts longer than this is not won. */
export const MAX_ROUNDS = 50;

export interface Cast {
  party: Party;
  fighters: Creature[];
  /** The monsters that its bosses can turn into or call for, by UUID. */
  forms?: Record<string, Monster>;
}

export interface FightResult {
  won: boolean;
  someoneDied: boolean;
  rounds: number;
  /** Who took each turn, in order. */
  turns: string[];
  draft: Draft;
}

const nothing = () => Promise.resolve([]);
const NO_CONTENT: Omit<ContentLookup, "form"> = {
  draw: nothing,
  goods: () => Promise.resolve(undefined),
  goodsOn: nothing,
  classes: nothing,
  className: () => Promise.resolve(undefined),
  sites: () => [],
  name: () => "",
  look: () => Promise.resolve(""),
};

/** Whether a fight under these tactics can jam it, charge it, use it up or drain it. */
function mayChange(item: ItemState): boolean {
  if (isUsable(item) && item.uses.max && item.uses.per !== "fight") return true;
  if (item.type === "crystal") return absorbs(item);
  return item.type === "weapon" ? item.unreliable > 0 || item.rising > 0 || bears(item, "bomb") : item.type === "nexus";
}

/** Copies only what a fight can change. A list of items that is shared keeps its summary. */
const freshCopy = (creature: Creature): Creature => ({
  ...creature,
  hp: { ...creature.hp },
  mana: { ...creature.mana },
  effects: [...creature.effects],
  fight: { ...creature.fight, usedThisRound: [], usedThisFight: [...creature.fight.usedThisFight] },
  items: creature.items.some(mayChange) ? creature.items.map((item) => ({ ...item })) : creature.items,
});

/** One fight, played through the same rules as real play but with no cards: each change takes effect at once. */
class Fight {
  readonly draft: Draft;
  readonly #battle: Battle = { id: "forecast", round: 1, fighters: [] };
  readonly #order: Creature[];
  readonly #bosses: Monster[];
  readonly #partyId: string;
  #tokens = 0;
  #moraleChecked = 0;

  constructor(
    rules: Rules,
    { party, fighters, forms = {} }: Cast,
    private readonly dice: Dice,
    die: (faces: number) => number,
  ) {
    const rolled = fighters.map((fighter) => ({
      creature: freshCopy(fighter),
      initiative: die(6) + sum(initiativeTerms(fighter)) + (fighter.side === "party" ? 0.5 : 0),
    }));
    this.#order = rolled.sort((a, b) => b.initiative - a.initiative).map(({ creature }) => creature);
    this.#battle.fighters = this.#order.map(({ id }) => id);
    this.#partyId = party.id;
    this.#bosses = this.#order.filter(isMonster).filter(({ phases }) => phases.length);
    const entitiesOf = (summoner: string): string[] =>
      this.#order.filter((other) => other.type === "summon" && other.summoner === summoner).map(({ id }) => id);
    const load = (id: string): ActorState | undefined => (id === party.id ? { ...party } : undefined);
    const members = fighters.filter(({ side, type }) => side === "party" && type !== "summon").map(({ id }) => id);
    this.draft = new Draft(
      {
        rules,
        schemas: CORE_SCHEMAS,
        partyId: party.id,
        combat: this.#battle,
        members,
        entitiesOf,
        board: NO_BOARD,
        content: { ...NO_CONTENT, form: (uuid) => Promise.resolve(forms[uuid]) },
        load,
      },
      { die, newId: () => `id${++this.#tokens}`, silent: true },
    );
    for (const creature of this.#order) this.draft.introduce(creature);
  }

  #contextFor(actor: string): ActionContext {
    return new ActionContext(this.draft, this.dice, actor, `act${++this.#tokens}`);
  }

  /** A refused action is a wasted turn. */
  async #perform(request: Request): Promise<void> {
    try {
      await runRule(this.#contextFor(request.actor), request);
    } catch (error) {
      asRefused(error);
    }
  }

  async #takeOffers(): Promise<void> {
    for (let offer = this.draft.offers.shift(); offer; offer = this.draft.offers.shift()) {
      const { request } = offer;
      if (request.action === "breakRanks" && request.how === "flee") await this.#perform(request);
      if (request.action !== "use" && request.action !== "direct") continue;
      const target = targetForOffer(
        this.#contextFor(request.actor),
        request.action === "use" ? request.item : undefined,
      );
      const singleFoe = request.action === "use" || request.rolled !== "special";
      if (target) await this.#perform({ ...request, targets: singleFoe ? [target.id] : [] });
    }
  }

  async #changePhases(): Promise<void> {
    for (const boss of this.#bosses)
      if (isPhaseDue(boss) && !isOut(boss))
        await this.#perform({ action: "changePhase", actor: this.#partyId, who: boss.id });
  } /** A new summon or minion acts straight after whoever called it. */
  #seatNewcomers(after: number): void {
    for (const actor of this.draft.actors.values()) {
      if (!isCreature(actor) || this.#order.includes(actor)) continue;
      this.#order.splice(after + 1, 0, actor);
      this.#battle.fighters = this.#order.map(({ id }) => id);
    }
  }

  #stands(side: Creature["side"]): boolean {
    for (const creature of this.#order) if (creature.side === side && !isOut(creature)) return true;
    return false;
  }

  #moraleIsDue(): boolean {
    let down = 0;
    let total = 0;
    for (const creature of this.#order) {
      if (!isMonster(creature)) continue;
      total++;
      if (isOut(creature)) down++;
    }
    const stage = moraleStage(down, total);
    if (stage <= this.#moraleChecked) return false;
    this.#moraleChecked = stage;
    return true;
  }

  async fight(): Promise<FightResult> {
    const battle = this.#battle;
    const actor = this.#partyId;
    const turns: string[] = [];
    const isOver = (): boolean => !this.#stands("party") || !this.#stands("foe");
    while (!isOver()) {
      for (const [place, creature] of this.#order.entries()) {
        if (isOut(creature)) continue;
        const who = creature.id;
        if (creature.effects.length)
          await this.#perform({ action: "passTime", actor, events: [{ moment: "turnStart", who }] });
        if (!sitsOut(creature, battle.round)) {
          turns.push(who);
          await this.#perform({ action: "auto", actor: who });
        }
        if (this.draft.actors.size > this.#order.length) this.#seatNewcomers(place);
        if (this.#bosses.length) await this.#changePhases();
        if (this.draft.offers.length) await this.#takeOffers();
        if (this.#bosses.length) await this.#changePhases();
        if (this.#moraleIsDue()) await this.#perform({ action: "sideMorale", actor }).then(() => this.#takeOffers());
        if (creature.effects.length)
          await this.#perform({ action: "passTime", actor, events: [{ moment: "turnEnd", who }] });
        if (isOver()) break;
      }
      if (isOver() || battle.round === MAX_ROUNDS) break;
      await this.#perform({ action: "passTime", actor, events: [{ moment: "roundEnd", round: battle.round++ }] });
      if (this.#bosses.length) await this.#changePhases();
    }
    const someoneDied = this.#order.some((creature) => creature.side === "party" && has(creature, "dead"));
    return { won: !this.#stands("foe"), someoneDied, rounds: battle.round, turns, draft: this.draft };
  }
}

export const playFight = (rules: Rules, cast: Cast, dice: Dice, die: (faces: number) => number): Promise<FightResult> =>
  new Fight(rules, cast, dice, die).fight();
