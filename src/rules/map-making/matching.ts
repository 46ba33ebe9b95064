// Choosing monsters that suit a party, by playing the fights.
import type { Forecast } from "../forecast/forecast";
import { Dicing } from "./dicing";

export interface Breed {
  uuid: string;
  hitDice: number;
}
export type Band<Monster extends Breed> = { monster: Monster; count: number }[];
export type Judge<Monster extends Breed> = (band: Band<Monster>) => Promise<Pick<Forecast, "winRate" | "deathRate">>;

/** The most that a rested party should risk. */
export const RISKS = { ordinary: { winRate: 0.97, deathRate: 0.08 }, boss: { winRate: 0.85, deathRate: 0.3 } };
const MAX_BAND = 6;
/** A dungeon has only a few kinds, so that it feels like one place. */
const KINDS_IN_A_DUNGEON = 4;

export class Matchmaker<Monster extends Breed> {
  readonly #chance: Dicing;
  readonly #verdicts = new Map<string, ReturnType<Judge<Monster>>>();
  readonly #regulars: Band<Monster> = [];
  #untried: Monster[];
  #fights = 0;

  /** `strength` is the sum of the party's levels. */
  constructor(
    private readonly bestiary: readonly Monster[],
    private readonly strength: number,
    private readonly judge: Judge<Monster>,
    seed: number,
  ) {
    this.#chance = new Dicing(seed);
    const fitting = (most: number): Monster[] => bestiary.filter(({ hitDice }) => hitDice <= most);
    const worthy = fitting(Math.max(1, strength / 2)).filter(({ hitDice }) => hitDice >= strength / 2 / MAX_BAND);
    this.#untried = [...new Set([...this.#chance.shuffled(worthy), ...fitting(1)])];
  }

  async #isFair(band: Band<Monster>, risk: (typeof RISKS)["boss"]): Promise<boolean> {
    const key = band.map(({ monster, count }) => `${count} ${monster.uuid}`).join();
    const verdict = this.#verdicts.get(key) ?? this.judge(band);
    this.#verdicts.set(key, verdict);
    const { winRate, deathRate } = await verdict;
    return winRate >= risk.winRate && deathRate <= risk.deathRate;
  }

  /** As many of one kind as is fair. Undefined if even one isn't. */
  async #mostOf(monster: Monster): Promise<Band<Monster>[number] | undefined> {
    for (let count = Math.min(MAX_BAND, Math.ceil(this.strength / Math.max(1, monster.hitDice))); count > 0; count--)
      if (await this.#isFair([{ monster, count }], RISKS.ordinary)) return { monster, count };
    return undefined;
  }

  /** Empty if the bestiary has nothing that this party could fairly meet. */
  async ordinary(): Promise<Band<Monster>> {
    while (this.#regulars.length <= Math.min(this.#fights, KINDS_IN_A_DUNGEON - 1)) {
      const monster = this.#untried.shift();
      if (!monster) break;
      const group = await this.#mostOf(monster);
      if (group) this.#regulars.push(group);
    }
    return this.#regulars.length ? this.#regulars.slice(this.#fights++ % this.#regulars.length).slice(0, 1) : [];
  }

  /** The strongest that is fair, with a follower or two if there is room for them. */
  async boss(): Promise<Band<Monster>> {
    const others = this.bestiary.filter(
      (monster) => monster.hitDice <= this.strength + 1 && !this.#regulars.some((group) => group.monster === monster),
    );
    for (const monster of this.#chance.shuffled(others).sort((a, b) => b.hitDice - a.hitDice)) {
      const alone = [{ monster, count: 1 }];
      if (!(await this.#isFair(alone, RISKS.boss))) continue;
      for (const count of [2, 1]) {
        const band = [...alone, ...this.#regulars.slice(0, 1).map((group) => ({ ...group, count }))];
        if (await this.#isFair(band, RISKS.boss)) return band;
      }
      return alone;
    }
    return this.ordinary();
  }
}
