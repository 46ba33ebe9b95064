import type { Label } from "../text";
import type { Die } from "./formula";
import { sum, type Term } from "./terms";

export type RollKind = "check" | "skill" | "attack" | "spell" | "damage" | "plain";

export interface RollRequest {
  kind: RollKind;
  label: Label;
  dice: Die[];
  /** What is added to the dice. For a skill roll, what makes up the N of "N in 6". */
  terms: Term[];
  /** Roll two d20s and keep the higher. */
  advantage?: boolean;
  /** Each die has three faces, worth -1, 0 and +1. */
  fudge?: boolean;
  /** A random choice, which is not worth showing. */
  quiet?: boolean;
  /** Each die stands alone, so the card shows them all and no total. */
  separate?: boolean;
}

export interface Rolled {
  total: number;
  /** The dice that count. */
  faces: number[];
  /** Set by the rule once it has judged the roll. */
  success?: boolean;
}

/** The rules' only source of chance. */
export interface Dice {
  roll(request: RollRequest, roller: string): Promise<Rolled>;
}

export const bonusOf = ({ kind, terms }: Pick<RollRequest, "kind" | "terms">): number =>
  kind === "skill" ? 0 : sum(terms);

export const natural = (rolled: Rolled): number => rolled.faces[0] ?? 0;

/** Dice made from a function that throws one die. */
export const diceFrom = (throwDie: (faces: number) => number): Dice => ({
  roll(request) {
    const faces: number[] = [];
    for (const die of request.dice) {
      for (let thrown = 0; thrown < die.count; thrown++) {
        const face = throwDie(die.faces) - (request.fudge ? 2 : 0);
        faces.push(request.advantage ? Math.max(face, throwDie(die.faces)) : face);
      }
    }
    return Promise.resolve({ faces, total: faces.reduce((total, face) => total + face, bonusOf(request)) });
  },
});

/** Gives back a card's rolls in order, so that landing it on a target later doesn't roll them again. */
export function replaying(earlier: readonly (Rolled & { kind: RollKind })[], fresh: Dice): Dice {
  const left = [...earlier];
  return {
    roll(request, roller) {
      const index = left.findIndex(({ kind }) => kind === request.kind);
      const [found] = index < 0 ? [] : left.splice(index, 1);
      return found ? Promise.resolve({ total: found.total, faces: found.faces }) : fresh.roll(request, roller);
    },
  };
}

export const oneOf = <T>(options: readonly T[], throwDie: (faces: number) => number): T | undefined =>
  options.length ? options[throwDie(options.length) - 1] : undefined;
