import type { RollKind } from "../rules/dice/dice";
import type { Term } from "../rules/dice/terms";
import type { Label } from "../rules/text";

/** What a roll knows about itself. It is kept in `options`, the only extra data that Foundry saves. */
export interface RollNotes {
  label: Label;
  /** The UUID of the actor who rolled. */
  roller: string;
  parts: Term[];
  success?: boolean;
  separate?: boolean;
}

export class GameRoll extends foundry.dice.Roll {
  static kind: RollKind = "plain";

  get kind(): RollKind {
    return (this.constructor as typeof GameRoll).kind;
  }

  get notes(): RollNotes {
    return { label: "", roller: "", parts: [], ...(this.options as Partial<RollNotes>) };
  }

  /** The dice that count. */
  get faces(): number[] {
    return this.dice.flatMap(({ results }) => results.filter(({ active }) => active).map(({ result }) => result));
  }
}

class JudgedRoll extends GameRoll {
  get success(): boolean {
    return this.notes.success === true;
  }
}

export class SkillRoll extends JudgedRoll {
  static override kind: RollKind = "skill";
}

export class CheckRoll extends JudgedRoll {
  static override kind: RollKind = "check";
}

export class AttackRoll extends JudgedRoll {
  static override kind: RollKind = "attack";
}

export class SpellRoll extends JudgedRoll {
  static override kind: RollKind = "spell";
}

export class DamageRoll extends GameRoll {
  static override kind: RollKind = "damage";
}

/** Foundry revives a saved roll by its class's name, so the build must keep these names. */
export const ROLL_CLASSES = { GameRoll, SkillRoll, CheckRoll, AttackRoll, SpellRoll, DamageRoll };
