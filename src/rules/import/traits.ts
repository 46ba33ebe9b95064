// What a block and its prose say of the monster itself. A sentence about anyone else is passed over.
import { fingerprint } from "../schema/values";
import { listLabel, text } from "../text";
import type { Condition, DefenseType, Tag } from "../vocabulary";
import type { Block } from "./blocks";
import type { QuestionList } from "./questions";
import { stemsOf } from "./words";

export interface Traits {
  tags: Tag[];
  weak: DefenseType[];
  resist: DefenseType[];
  immune: DefenseType[];
  /** The conditions that it is immune to. */
  conditions: Condition[];
}

export const ELEMENT_WORDS: [DefenseType, RegExp][] = [
  ["fire", /\b(fire|fiery|flames?|flaming|heat|lava)\b/i],
  ["ice", /\b(cold|ice|icy|frost)\b/i],
  ["lightning", /\b(lightning|electric)/i],
  ["acid", /\bacid/i],
];
const HARM_WORDS: [DefenseType, RegExp][] = [
  ...ELEMENT_WORDS,
  ["nonMagical", /\b(normal|non-? ?magical|mundane|ordinary) (weapon|attack|damage)/i],
  ["bludgeoning", /\b(blunt|bludgeoning)/i],
  ["piercing", /\bpiercing/i],
  ["slashing", /\b(slashing|edged|cutting)/i],
];
const CONDITION_WORDS: [Condition, RegExp][] = [
  ["asleep", /\bsleep/i],
  ["charmed", /\bcharm/i],
  ["paralysed", /\b(hold|paraly)/i],
  ["poisoned", /\bpoison/i],
  ["afraid", /\bfear\b/i],
];

export const named = <T>(table: [T, RegExp][], words: string): T[] =>
  table.filter(([, pattern]) => pattern.test(words)).map(([value]) => value);

const LONGEST_SENTENCE = 500;
const LONGEST_PROSE = 20_000;
const SOMEONE_ELSE =
  /\b(el(f|ves)|dwar(f|ves)|victims?|characters?|targets?|those|anyone|who|opponents?|creatures? (that|which)|an?y? creature|riders?|if|unless|when|while|until|after|not|never|no longer|nor)\b/i;
const ITSELF =
  /^\W*(\p{L}[\p{L} ]{0,30}[:.] ?)?(takes? |suffers? |is |has )?$|\b(they|it|he|she|these|this|them|their|its|such)\b/iu;
const LIST_END =
  /[.;:(]| (but|except|though|although|while|because|unless|as|so|if)\b| and (can|may|are|is|suffers?|takes?|ha(s|ve))\b|, (takes?|suffers?|half|double|vulnerable|resist)/i;

const SAYINGS: [keyof Traits, RegExp][] = [
  [
    "immune",
    /\b(?:immun(?:e|ity) (?:to|from|against)|(?:unaffected|unharmed|not (?:affected|harmed)) by|no damage from)\b|\bimmunit(?:y|ies):/gi,
  ],
  ["resist", /\b(?:resistan(?:t|ce) to|half (?:normal )?damage from|1\/2 damage from)\b/gi],
  ["weak", /\b(?:vulnerab(?:le|ility) to|(?:double|2 ?[x×]) damage from|weak(?:ness)? to)\b/gi],
];
/** The same with the harm first, as in "Fire does not harm it". The harm is what the pattern captures. */
const HARM_FIRST: [keyof Traits, RegExp][] = [
  [
    "immune",
    /^(.{3,60}?) (?:(?:do(?:es)? not|do(?:es)?n't|can ?not|can't|will not|won't|never) (?:harm|hurt|affect|damage|hit|wound)s?\b|ha(?:s|ve) no effect|(?:deals?|do(?:es)?|inflicts?|causes?) (?:\p{L}+ )?no (?:damage|harm))/iu,
  ],
  ["resist", /^(.{3,60}?) (?:deals?|do(?:es)?|inflicts?|causes?) (?:it |them )?(?:only )?(?:half|1\/2|0\.5)\b/i],
  ["weak", /^(.{3,60}?) (?:deals?|do(?:es)?|inflicts?|causes?) (?:it |them )?(?:double|twice|2 ?[x×])/i],
];
/** A sentence about what it does to others. */
const ITS_OWN_ATTACK = /\d ?d\d|\b(its|their|his|her|breath\w*|saves?|saving|victims?|targets?|opponents?)\b/i;
const SOUNDS_LIKE_DEFENSE =
  /\b(harm\w*|hurts?|immun\w*|resist\w*|vulnerab\w*|impervious|proof|shrugs?|ignores?|heals?|useless|reduced|halved|per die|no effect|unaffected|(half|double|twice|extra|no|normal|full) damage)\b/i;
const ONLY_MAGIC_FIRST =
  /\bonly [^.;]{0,30}(?:magic|silver|enchant)[^.;]{0,40}\b(?:hit|harm|hurt|damage|wound|strike|affect)s?\b|\b(?:needs?|requires?|takes?) [^.;]{0,20}(?:magic|silver|\+\d)[^.;]{0,30} to (?:be )?(?:hit|harm|hurt)/i;
const ONLY_MAGIC =
  /\bonly (?:be )?(?:harmed|hit|damaged|hurt|struck) (?:by|with)[^.;]{0,40}(?:magic|silver)|(?:harmed|hit|damaged) only by[^.;]{0,40}(?:magic|silver)|(?:\+\d(?: or better)?|magic(?:al)?|silver)(?: magic(?:al)?)? weapons? (?:is |are )?(?:needed |required )?to (?:hit|harm|hurt)/i;
const UNDEAD_PROSE =
  /^\W*un-?dead(?:[:.]| traits|$)|\b(?:are|is) (?:\p{L}+,? ){0,3}un-?dead\b|\b(?:like|as with|as) (?:all|other|most|any) (?:other )?un-?dead/iu;
const UNDEAD_NAMES =
  "undead skeleton zombie ghoul ghast wight wraith spectre specter vampire mummy lich ghost banshee".split(" ");

function sentencesOf({ prose, values }: Block): string[] {
  const fields = [values.special, values.specialDefenses, /^\D/.test(values.ac ?? "") && values.ac];
  return [
    ...fields.flatMap((field) => (field ? field.split(/;|, (?=immun|un-?dead|vulner|resist|takes|half|double)/i) : [])),
    prose.slice(0, LONGEST_PROSE),
  ]
    .flatMap((piece) => piece.replace(/\n(?=\p{Ll})/gu, " ").split(/\n|(?<=[.!?])(?<!\bvs\.) /))
    .map((sentence) => sentence.trim().slice(0, LONGEST_SENTENCE));
}

const DEFENSES = ["immune", "resist", "weak"] as const;
type Defense = (typeof DEFENSES)[number];
const DENIAL = /\b(no|lacks?|without|loses?)\b[^,;]{0,20}$/i;
/** One of these that names no kind of harm can't be put as a question. */
const SURELY_A_DEFENSE = /\b(immun\w*|resist\w*|reduced|halved)\b.*\bdamage\b|\bdamage\b.*\b(reduced|halved)\b/i;

const MOST_DOUBTS = 3;

/** Asks about a sentence that may be a defense and that no pattern could read. Resolves to what the GM says that it is. */
function askAboutDefense(sentence: string, types: DefenseType[], asker: QuestionList): Defense | undefined {
  const harm = listLabel(types.map((type) => text(`Damage.${type}`)));
  const choices = [
    { value: "none", label: text("Import.NoDefense") },
    ...DEFENSES.map((value) => ({
      value,
      label: text("Row.EffectOn", { effect: text(`Field.${value}`), detail: harm }),
    })),
  ];
  const answer = asker.askChoice(
    `defense${fingerprint(sentence)}`,
    text("Import.AskDefense", { value: sentence }),
    choices,
    "none",
  );
  return DEFENSES.find((defense) => defense === answer);
}

/** "Immune to fire and weak to cold" is two of these. One that is denied, or is about someone else, is not claimed. */
function clausesIn(sentence: string, isAboutIt: (lead: string) => boolean) {
  const sayings = SAYINGS.flatMap(([defense, pattern]) =>
    [...sentence.matchAll(pattern)].map(({ 0: words, index }) => ({
      defense: defense as Defense,
      start: index,
      end: index + words.length,
    })),
  ).sort((a, b) => a.start - b.start);
  const hasOwnSubject = isAboutIt(sentence.slice(0, sayings[0]?.start));
  return sayings.map(({ defense, start, end }, at) => {
    const lead = sentence.slice(sayings[at - 1]?.end ?? 0, start);
    const rest = sentence.slice(end, sayings[at + 1]?.start);
    const isAbout = (hasOwnSubject && (at === 0 || !SOMEONE_ELSE.test(lead))) || isAboutIt(sentence.slice(0, start));
    const isLimited = /\bthan\b|\bfor \d/.test(rest);
    return { defense, list: rest.split(LIST_END, 1)[0] ?? "", isClaimed: isAbout && !isLimited && !DENIAL.test(lead) };
  });
}

export function traitsOf(block: Block, asker: QuestionList): Traits {
  const { name, source, values } = block;
  const own = stemsOf(name);
  const isAboutIt = (lead: string): boolean =>
    !SOMEONE_ELSE.test(lead) && (ITSELF.test(lead) || stemsOf(lead).some((stem) => own.includes(stem)));
  const said = (pattern: RegExp, sentence: string): boolean => {
    const found = pattern.exec(sentence);
    return found !== null && !/\bnot\b/.test(found[0]) && !SOMEONE_ELSE.test(sentence.slice(0, found.index));
  };
  const found = { immune: [] as string[], resist: [] as string[], weak: [] as string[] };
  const sentences = sentencesOf(block);
  const saysOnlyMagic = (sentence: string): boolean => said(ONLY_MAGIC, sentence) || said(ONLY_MAGIC_FIRST, sentence);
  const doubts: string[] = [];
  for (const sentence of sentences) {
    const harmFirst = ITS_OWN_ATTACK.test(sentence)
      ? undefined
      : HARM_FIRST.find(([, pattern]) => pattern.test(sentence));
    const [, harm] = harmFirst?.[1].exec(sentence) ?? [];
    const isPlain = harm !== undefined && !SOMEONE_ELSE.test(harm) && !/\b(if|unless|when|while)\b/i.test(sentence);
    if (harmFirst && isPlain) found[harmFirst[0] as Defense].push(harm);
    const [, immuneTo] = /^([\p{L}, ]{1,40}) immune\.?$/iu.exec(sentence) ?? [];
    if (immuneTo) found.immune.push(immuneTo);
    const clauses = clausesIn(sentence, isAboutIt);
    for (const { defense, list, isClaimed } of clauses) if (isClaimed) found[defense].push(list);
    const isSaid =
      saysOnlyMagic(sentence) || (clauses.length > 0 && !/\b(except|other than|all but)\b/i.test(sentence));
    const isRead = isPlain || isSaid || immuneTo !== undefined;
    if (!isRead && SOUNDS_LIKE_DEFENSE.test(sentence) && !ITS_OWN_ATTACK.test(sentence)) doubts.push(sentence);
  }
  // Immunity to "normal fire" leaves a spell's fire as it is.
  const harms = (lists: string[]): DefenseType[] =>
    named(
      HARM_WORDS,
      lists.join(", ").replace(/\b(normal|non-? ?magical|mundane|natural) (fire|cold|heat|flames?)/gi, ""),
    );
  for (const sentence of doubts.filter((doubt) => harms([doubt]).length).slice(0, MOST_DOUBTS)) {
    const defense = askAboutDefense(sentence, harms([sentence]), asker);
    if (defense) found[defense].push(sentence);
  }
  for (const value of doubts
    .filter((doubt) => !harms([doubt]).length && SURELY_A_DEFENSE.test(doubt))
    .slice(0, MOST_DOUBTS))
    asker.remark(text("Import.MaybeDefense", { value }));
  const needsMagic = /\((m|s)\)|[†‡]/.test(values.ac ?? "") || sentences.some(saysOnlyMagic);
  const immune = [...new Set<DefenseType>([...harms(found.immune), ...(needsMagic ? (["nonMagical"] as const) : [])])];
  const resist = harms(found.resist).filter((type) => !immune.includes(type));

  const head = stemsOf(name?.split(/[,(]/)[0] ?? "").at(-1) ?? "";
  const isUndead =
    sentences.some((sentence) => said(UNDEAD_PROSE, sentence)) ||
    ((UNDEAD_NAMES.includes(head) || own[0] === "undead") && !/\bnot (\p{L}+ )?un-?dead/iu.test(source));
  const flies =
    /\bfl(y|ying|ight|ies)?\b|^\d+"\/\d+"/i.test(values.move ?? "") || /^fly(ing)?\b/im.test(values.special ?? "");
  return {
    tags: [...(isUndead ? (["undead"] as const) : []), ...(flies ? (["flying"] as const) : [])],
    weak: harms(found.weak).filter((type) => type !== "nonMagical" && !immune.includes(type) && !resist.includes(type)),
    resist,
    immune,
    conditions: named(CONDITION_WORDS, found.immune.join(", ")),
  };
}
