import { seededDie } from "../dice/seeded";

/** Choices that are the same for the same seed. */
export class Dicing {
  readonly #die: (faces: number) => number;

  constructor(seed: number) {
    this.#die = seededDie(seed);
  }

  between(least: number, most: number): number {
    return least + this.#die(most - least + 1) - 1;
  }

  inSix(odds: number): boolean {
    return this.#die(6) <= odds;
  }

  oneOf<T>(list: readonly T[]): T | undefined {
    return list[this.#die(list.length) - 1];
  }

  shuffled<T>(list: readonly T[]): T[] {
    const ranked = list.map((entry) => ({ entry, rank: this.#die(2 ** 30) }));
    return ranked.sort((a, b) => a.rank - b.rank).map(({ entry }) => entry);
  }
}
