// The words of a check, a save, a skill or a trap.
import { challengeLabel, type Challenge } from "../campaign/roll-requests";
import type { CheckKind } from "../checks/checks";
import { refuse } from "../refusal";
import { text } from "../text";
import { SKILLS } from "../vocabulary";
import { cannotRead, type ButtonReading } from "./kind";
import { RollWords } from "./rolls";

function abilityTest(kind: CheckKind, words: RollWords, written: string): Challenge {
  const ability = words.ability();
  const modifier = words.modifier(true);
  words.requireAllRead();
  return { test: { kind, ability: ability ?? cannotRead(written), modifier } };
}

function skillTest(words: RollWords, written: string): Challenge {
  const skill = words.oneOf(SKILLS);
  const modifier = words.modifier(true);
  words.requireAllRead();
  return { test: { kind: "skill", skill: skill ?? cannotRead(written), modifier } };
}

/** The save is DEX unless it says otherwise. */
function trapTest(words: RollWords): Challenge {
  const test = { kind: "save", ability: words.ability() ?? "dex", modifier: words.modifier() } as const;
  const trap = {
    damage: words.dice() ?? "",
    damageType: words.damageType(),
    condition: words.condition() ?? ("" as const),
    half: words.oneOf(["half", "halved", "halves"]) !== undefined,
  };
  words.requireAllRead();
  if (!trap.damage && !trap.condition) refuse("Button.Harmless");
  return { test, trap };
}

export function readChallenge(kind: string, written: string): { challenge: Challenge; isForAll: boolean } {
  const words = new RollWords(written);
  const isForAll = words.oneOf(["all", "everyone"]) !== undefined;
  if (kind === "check" || kind === "save") return { challenge: abilityTest(kind, words, written), isForAll };
  return { challenge: kind === "skill" ? skillTest(words, written) : trapTest(words), isForAll };
}

export function challengeButton(kind: string, written: string): ButtonReading {
  const { challenge, isForAll } = readChallenge(kind, written);
  const roll = challengeLabel(challenge);
  return {
    label: isForAll ? text("Request.Roll", { name: text("Prompt.Everyone"), roll }) : roll,
    press: { by: "each", request: { action: "answer", ...challenge }, isForAll },
  };
}
