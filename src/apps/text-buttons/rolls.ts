// The buttons that roll dice: [[/check]], [[/save]], [[/skill]], [[/damage]], [[/heal]] and [[/trap]].
import { t } from "../../foundry/i18n";
import type { Challenge } from "../../rules/campaign/roll-requests";
import { formatFormula, parseFormula } from "../../rules/dice/formula";
import { plainCharacters, plainName } from "../../rules/text";
import { parseNumber } from "../../rules/typed-number";
import { ABILITIES, DAMAGE_TYPES, INFLICTED, isOneOf, SKILLS, type Ability } from "../../rules/vocabulary";
import { callFor, challengeLabel, chooseSubjects } from "../shared/campaign/roll-requests";
import { act } from "../shared/kit/act";
import type { TextAction } from "./buttons";

const wordsOf = (written: string): string[] => plainName(written).split(/[\s,]+/);
const abilityIn = (word: string): Ability | undefined => ABILITIES.find((name) => word.startsWith(name));

function readDamage(written: string): TextAction | null {
  const plain = plainName(written);
  const type = DAMAGE_TYPES.find((name) => plain.endsWith(name)) ?? "physical";
  const dice = parseFormula(plain.replace(type, ""));
  if (!dice) return null;
  const formula = formatFormula(dice);
  const label = `${formula} ${t(`Damage.${type}`)}`;
  async function run(): Promise<void> {
    for (const actor of await chooseSubjects(label)) await act({ action: "hazard", actor, formula, type });
  }
  return { label, run };
}

function readHealing(written: string): TextAction | null {
  const dice = parseFormula(written);
  if (!dice && plainName(written) !== "all") return null;
  const formula = dice ? formatFormula(dice) : "";
  const label = dice ? t("Button.Heal", { formula }) : t("Button.HealAll");
  async function run(): Promise<void> {
    for (const actor of await chooseSubjects(label)) await act({ action: "refresh", actor, formula });
  }
  return { label, run };
}

function readTest(kind: string, written: string): Challenge | null {
  const [, word = "", rest = ""] = /^(\p{L}*)(.*)$/su.exec(plainName(written)) ?? [];
  const modifier = parseNumber(rest.trim() || "0")?.value;
  const ability = abilityIn(word);
  if (modifier === undefined) return null;
  if (kind === "skill") return isOneOf(SKILLS, word) ? { test: { kind, skill: word, modifier } } : null;
  return ability ? { test: { kind: kind === "save" ? "save" : "check", ability, modifier } } : null;
}

/** "dex -1 2d6 fire half", or "con poisoned". The save is DEX unless it says otherwise. */
function readTrap(written: string): Challenge | null {
  const words = wordsOf(written).filter((word) => !["or", "save", "damage", "for"].includes(word));
  const take = <T extends string>(from: readonly T[]): T | undefined => {
    const found = from.find((word) => words.includes(word));
    if (found) words.splice(words.indexOf(found), 1);
    return found;
  };
  const [damageType = "physical", condition = "", half] = [take(DAMAGE_TYPES), take(INFLICTED), take(["half"])];
  const named = abilityIn(words[0] ?? "");
  const [, modifier = "0", rest = ""] =
    /^([+-] ?\d+(?: |$))?(.*)$/.exec(plainCharacters(words.slice(named ? 1 : 0).join(" "))) ?? [];
  const dice = parseFormula(rest);
  if (rest ? !dice : !condition) return null;
  return {
    test: { kind: "save", ability: named ?? "dex", modifier: Number(modifier.replaceAll(" ", "")) },
    trap: { damage: dice ? formatFormula(dice) : "", damageType, condition, half: Boolean(half) },
  };
}

export function readRoll(kind: string, written: string): TextAction | null {
  if (kind === "damage") return readDamage(written);
  if (kind === "heal") return readHealing(written);
  const challenge = kind === "trap" ? readTrap(written) : readTest(kind, written);
  return challenge && { label: challengeLabel(challenge), run: () => callFor(challenge) };
}
