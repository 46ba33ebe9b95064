// A monster as the preview shows it: every value in the notation of a paste, so that any of them can be typed over.
import { refuse } from "../refusal";
import { text } from "../text";
import { parseNumber } from "../typed-number";
import type { DamageType } from "../vocabulary";
import { MAX_AC, readAC } from "./armour";
import { MAX_STRIKES } from "./attack-list";
import { cleanPaste } from "./clean";
import { readDamage } from "./damage";
import { leadingDice } from "./dice";
import { plainHitDice } from "./hit-dice";
import { MAX_MORALE, MIN_MORALE } from "./morale";
import { QuestionList } from "./questions";
import { elementIn, withSpecials } from "./riders";
import type { StatBlock } from "./stat-blocks";
import type { Traits } from "./traits";
import { isMissileWord } from "./words";

export interface ProposedAttack {
  /** It stays the same when an answer adds or removes other attacks. */
  key: string;
  name: string;
  count: string;
  damage: string;
  damageType: DamageType;
  routine: string;
  ranged: boolean;
}

export interface Proposal extends Traits {
  name: string;
  ac: string;
  hd: string;
  hp: string;
  morale: string;
  appearing: string;
  description: string;
  attacks: ProposedAttack[];
}

export const MAX_ROUTINE = 9;
const MAX_HP = 100_000;
const LONGEST = { name: 200, description: 2000 };
const RULES_TALK =
  /\d*d\d|[+-]\d|\d%|\b(saves?|saving|immun\w*|damage|hit (dice|points?)|rounds?|turns?|spells?|attack\w*|AC|HD|XP|GM|DM|referee|morale|treasure|vulnerable|resist\w*|only be)\b|▶|^[\w -]{1,30}:|^\S+( \S+)?\.$/i;

/** Players may read a description, so it stops where the prose turns to rules. */
function descriptionIn(prose: string): string {
  const [paragraph = ""] = prose.slice(0, LONGEST.description).split(/\n\n|(?<=[.!?"])\n|\n(?=▶)/, 1);
  const sentences = paragraph.replaceAll("\n", " ").split(/(?<=[.!?]) /);
  const end = sentences.findIndex((sentence) => RULES_TALK.test(sentence) || !/[.!?]"?$/.test(sentence));
  return sentences.slice(0, end < 0 ? undefined : end).join(" ");
}

function hitDiceOf({ hd, hdMod, hp, hpFormula }: StatBlock): string {
  if (hd === null) return "";
  if (hd === 0 && hp && hp <= 8) return `${hp} hp`;
  if (hpFormula && !(hd < 1 && hpFormula.endsWith("d8"))) return hpFormula;
  const count = hd < 1 && hd > 0 ? `1/${Math.round(1 / hd)}` : String(hd);
  return `${count}${hdMod > 0 ? "+" : ""}${hdMod || ""}`;
}

const written = (value: number | null | undefined): string => String(value ?? "");

export function proposalOf(block: StatBlock): Proposal {
  const { name, ac, hd, hp, morale, appearing, tags, weak, resist, immune, conditions } = block;
  const seen = new Map<string, number>();
  const attacks = withSpecials(block.attacks, block.special).map((attack): ProposedAttack => {
    const kind = `${attack.option} ${attack.name ?? ""}`;
    seen.set(kind, (seen.get(kind) ?? 0) + 1);
    return {
      key: `${kind} ${seen.get(kind) ?? 0}`,
      name: attack.name?.replace(/^(by|as) /, "") ?? "",
      count: String(attack.count),
      damage: [attack.damage, attack.effect].filter(Boolean).join(" + "),
      damageType: elementIn(attack.name ?? "") ?? "physical",
      routine: String(Math.min(attack.option, MAX_ROUTINE)),
      ranged:
        attack.ranged ??
        isMissileWord(
          attack.name
            ?.split(" ")
            .filter((word, at, all) => at === all.length - 1 || /^(thrown|hurled)$/i.test(word))
            .join(" ") ?? null,
        ),
    };
  });
  const numbers = {
    ac: written(ac),
    hd: hitDiceOf(block),
    hp: hd === 0 && hp && hp <= 8 ? "" : written(hp),
    morale: written(morale),
  };
  return {
    name: name ?? "",
    ...numbers,
    appearing,
    description: descriptionIn(block.prose),
    attacks,
    tags,
    weak,
    resist,
    immune,
    conditions,
  };
}

const labelOf = (field: string) => text(`Import.Field.${field}`);

function wholeNumber(field: string, typed: string, min: number, max: number): string {
  const { value } = parseNumber(typed) ?? refuse("Input.NotNumber", { field: labelOf(field), value: typed });
  if (!Number.isInteger(value)) refuse("Input.NotWhole", { field: labelOf(field), value: typed });
  if (value < min || value > max) refuse("Input.OutOfRange", { field: labelOf(field), min, max, value: typed });
  return String(value);
}

const unreadable = (field: string, value: string): never => refuse(`Import.Bad.${field}`, { value });

/** Typed damage is taken at its likeliest reading, which the box then shows. */
export function typedDamage(typed: string): { damage: string | null; effect?: string } {
  const asker = new QuestionList("", {}, true);
  const { damage, effect } = readDamage(typed, asker);
  const dice = damage ?? (/^\d+ ?- ?\d+/.test(typed) ? leadingDice(typed) : null);
  // "1d6 poison" keeps its word, and "1d" or "2d6x" is a slip.
  const [, tail] = /^[\dd+ -]*\d(.*)$/i.exec(typed) ?? [];
  if (/^d?\d/i.test(typed) && (!dice || (!effect && /^\S/.test(tail ?? "")))) unreadable("damage", typed);
  return { damage: dice, effect: effect ?? (dice ? tail?.trim() : undefined) };
}

const READERS: Record<string, (typed: string) => string> = {
  ac(typed) {
    const paired = typed.includes("[") && readAC({ ac: typed }, new QuestionList("", {})).ac;
    return wholeNumber("ac", paired ? String(paired) : typed, 0, MAX_AC);
  },
  hd: (typed) => (plainHitDice(typed) ? typed : unreadable("hd", typed)),
  hp: (typed) => wholeNumber("hp", typed.replace(/ ?hp$/i, ""), 1, MAX_HP),
  morale: (typed) => wholeNumber("morale", typed, MIN_MORALE, MAX_MORALE),
  appearing: (typed) =>
    (/^[\dd+ -]+( ?\(.*\))?$/i.test(typed) ? leadingDice(typed) : null) ?? unreadable("appearing", typed),
  count: (typed) => wholeNumber("count", typed.replace(/ ?[x×]$/i, ""), 1, MAX_STRIKES),
  routine: (typed) => wholeNumber("routine", typed, 1, MAX_ROUTINE),
  damage(typed) {
    const { damage, effect } = typedDamage(typed);
    return [damage, effect].filter(Boolean).join(" + ");
  },
};

const WHEN_BLANK: Record<string, string> = { appearing: "1", count: "1", routine: "1" };

/** What was typed into a field, as it is kept and shown. */
export function readCorrection(field: string, typed: string): string {
  const max = field === "description" ? LONGEST.description : LONGEST.name;
  if (typed.length > max) refuse("Input.TooLong", { field: labelOf(field), max });
  const read = READERS[field];
  if (!read) return typed.trim();
  const plain = cleanPaste(typed);
  return plain ? read(plain) : (WHEN_BLANK[field] ?? "");
}
