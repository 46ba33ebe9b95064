import { bonusOf, diceFrom, replaying, type Dice, type Rolled, type RollRequest } from "../rules/dice/dice";
import { formatFormula } from "../rules/dice/formula";
import { GameRoll, ROLL_CLASSES, type RollNotes } from "./rolls";

function formulaOf(request: RollRequest): string {
  const formula = formatFormula({ dice: request.dice, flat: bonusOf(request) });
  if (request.fudge) return formula.replace("d3", "df");
  return request.advantage ? formula.replace("1d20", "2d20kh") : formula;
}

/** The rules' dice as real Rolls, so that manual entry and 3D dice work. */
export class FoundryDice implements Dice {
  readonly #made: { roll: GameRoll; rolled: Rolled }[] = [];

  constructor(private readonly allowInteractive: boolean) {}

  async roll(request: RollRequest, roller: string): Promise<Rolled> {
    if (request.quiet) return diceFrom(throwDie).roll(request, roller);
    const RollClass = Object.values(ROLL_CLASSES).find(({ kind }) => kind === request.kind) ?? GameRoll;
    const notes: RollNotes = {
      label: request.label,
      separate: request.separate,
      roller,
      parts: request.terms.filter(({ value }) => value),
    };
    const roll = new RollClass(formulaOf(request), {}, notes as object);
    const { total } = await roll.evaluate({ allowInteractive: this.allowInteractive });
    const rolled = { total, faces: roll.faces };
    this.#made.push({ roll, rolled });
    return rolled;
  }

  /** Every roll made, with the rule's verdict on it. */
  finish(): GameRoll[] {
    return this.#made.map(({ roll, rolled: { success } }) => {
      if (success !== undefined) Object.assign(roll.options, { success });
      return roll;
    });
  }
}

/** One die, with no Roll and no prompt. It follows Foundry's own mapping from its random source. */
export const throwDie = (faces: number): number => Math.ceil((1 - CONFIG.Dice.randomUniform()) * faces);

export const gameRollsOn = (message: { rolls: Roll[] } | undefined): GameRoll[] =>
  message?.rolls.filter((roll) => roll instanceof GameRoll) ?? [];

/** Gives back rolls that have been made, and then fresh ones. */
export const replayingRolls = (rolls: readonly GameRoll[], fresh: Dice): Dice =>
  replaying(
    rolls.map(({ kind, total = 0, faces }) => ({ kind, total, faces })),
    fresh,
  );
