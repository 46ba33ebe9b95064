// A monster as the preview shows it: every value in the notation of a paste, so that any of them can be typed over.
import { refuse } from "../refusal";
import type { DamageType } from "../vocabulary";
import { descendingBase, typedAC } from "./armour";
import { typedCount } from "./attack-list";
import { cleanPaste } from "./clean";
import { typedDamage, writtenDamage } from "./damage";
import { leadingDice } from "./dice";
import { typedHitDice } from "./hit-dice";
import { typedMorale } from "./morale";
import { elementIn, withSpecials } from "./riders";
import type { StatBlock } from "./stat-blocks";
import type { Traits } from "./traits";
import { fieldLabel, LONGEST_VALUE, typedWhole, unreadable } from "./typed";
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
const LONGEST_DESCRIPTION = 2000;
const RULES_TALK =
  /\d*d\d|[+-]\d|\d%|\b(saves?|saving|immun\w*|damage|hit (dice|points?)|rounds?|turns?|spells?|attack\w*|AC|HD|XP|GM|DM|referee|morale|treasure|vulnerable|resist\w*|only be)\b|▶|^[\w -]{1,30}:|^\S+( \S+)?\.$/i;

/** Players may read a description, so it stops where the prose turns to rules. */
function descriptionIn(prose: string): string {
  const [paragraph = ""] = prose.slice(0, LONGEST_DESCRIPTION).split(/\n\n|(?<=[.!?"])\n|\n(?=▶)/, 1);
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
      damage: writtenDamage(attack),
      damageType: attack.element ?? elementIn(attack.name ?? "") ?? "physical",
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

const READERS: Record<string, (typed: string, block?: StatBlock) => string | number> = {
  ac: (typed, block) => typedAC(typed, block && descendingBase(block)),
  hd(typed) {
    typedHitDice(typed);
    return typed;
  },
  hp: (typed) => typedWhole("hp", typed.replace(/ ?hp$/i, ""), 1, MAX_HP),
  morale: typedMorale,
  appearing: (typed) =>
    (/^[\dd+ -]+( ?\(.*\))?$/i.test(typed) ? leadingDice(typed) : null) ?? unreadable("appearing", typed),
  count: typedCount,
  routine: (typed) => typedWhole("routine", typed, 1, MAX_ROUTINE),
  damage: (typed) => writtenDamage(typedDamage(typed)),
};

const WHEN_BLANK: Record<string, string> = { appearing: "1", count: "1", routine: "1" };

/** What was typed into a field, as it is kept and shown. */
export function readCorrection(field: string, typed: string, block?: StatBlock): string {
  const max = field === "description" ? LONGEST_DESCRIPTION : LONGEST_VALUE;
  if (typed.length > max) refuse("Input.TooLong", { field: fieldLabel(field), max });
  const read = READERS[field];
  if (!read) return typed.trim();
  const plain = cleanPaste(typed);
  return plain ? String(read(plain, block)) : (WHEN_BLANK[field] ?? "");
}
