// Gives each attack its damage: by name, then by position. What is left over is a question or a note.
import { text } from "../text";
import type { DamageType } from "../vocabulary";
import { hasOwnDamage, MAX_STRIKES, NO_ATTACKS, readAttackList, type Listed } from "./attack-list";
import { askDamage, namesIn, readDamage, type Damage } from "./damage";
import { readDamageList, spelledOut, type DamageEntry } from "./damage-list";
import type { QuestionList } from "./questions";
import type { Printed } from "./runs";
import { isBlowWord, isKin, isTrickWord, isWeaponWord, stemsOf } from "./words";

export interface Attack {
  /** Null when the block only counts its attacks. */
  name: string | null;
  count: number;
  damage: string | null;
  effect?: string;
  element?: DamageType;
  /** Attacks with the same option happen in the same round. */
  option: number;
  /** The block says that it is a missile. */
  ranged?: true;
}

/** An attack, and the entries for its strikes. The last one goes on repeating. */
interface Matched extends Listed {
  entries: DamageEntry[];
  /** What rides on its hits. */
  riders: string[];
  /** Strikes that are left over once each named one has its damage. */
  isSpare?: true;
}

const strikesOf = (attacks: Listed[]): number => attacks.reduce((sum, { count }) => sum + count, 0);
const isPlain = ({ name }: Listed): boolean => !name || isBlowWord(name) || isWeaponWord(name);
const isTrick = (attack: Listed): boolean => !isPlain(attack) && isTrickWord(attack.name);
const isPerRound = ({ words }: DamageEntry): boolean => /^[\dd+-]+ ?(\/|per (round|turn))/i.test(words);

function likeness({ name, loose }: Listed, entry: DamageEntry): number {
  // In "1-6 + special" the dice are some other attack's.
  const names = loose === "+" && entry.isAmount ? namesIn(entry.words.replace(/\+ ?\p{L}{2}.*/u, "")) : entry.names;
  const stems = stemsOf(name);
  const shared = stems.filter((stem) => names.some((word) => isKin(word, stem)));
  if (!shared.length) return names.includes("weapon") && isWeaponWord(name) ? 0.5 : 0;
  // The last word says what it is: a "dragon bite" is a bite before it is a dragon's.
  return shared.length + Number(shared.includes(stems.at(-1) ?? "")) / 2;
}

/** Returns the entries that name no attack. */
function matchByName(attacks: Matched[], entries: DamageEntry[]): DamageEntry[] {
  const used = new Set<DamageEntry>();
  for (const attack of attacks) {
    const best = Math.max(0.5, ...entries.map((entry) => likeness(attack, entry)));
    const alike = entries.filter((entry) => likeness(attack, entry) === best);
    const amounts = alike.filter(({ isAmount }) => isAmount);
    const fresh = (amounts.length ? amounts : alike).filter((entry) => !used.has(entry));
    attack.entries = (fresh.length ? fresh : alike).slice(0, attack.count);
    for (const entry of attack.entries) used.add(entry);
  }
  // "1d6 beak or talon": the talon has only its name, and shares the dice before it.
  for (const attack of attacks.filter(isPlain)) {
    const [entry] = attack.entries;
    const before = entry && entries[entries.indexOf(entry) - 1];
    if (before?.isAmount && entry?.words.toLowerCase() === entry?.names.join(" ") && entry?.option !== before.option)
      attack.entries = [{ ...before, words: before.words.replace(/ \p{L}+$/u, "") }];
  }
  // "1d8 or by weapon" is also for the attack that is not the weapon.
  const isOpen = attacks.some((attack) => !attack.entries.length && isPlain(attack));
  return entries.filter(
    (entry) => !used.has(entry) || (isOpen && entries.length === 1 && entry.names.join() === "weapon"),
  );
}

/** False while it waits for an answer. */
function matchByPosition(attacks: Matched[], given: DamageEntry[], asker: QuestionList): boolean {
  const spelled = spelledOut(given);
  const entries = spelled.length === strikesOf(attacks) ? spelled : [...given];
  const blows = entries.length < attacks.length ? attacks.filter((attack) => !isTrick(attack)) : attacks;
  const takers = blows.length ? blows : attacks;
  const total = strikesOf(takers);
  if (entries.length === 1 || (entries.length === takers.length && entries.length !== total)) {
    takers.forEach(
      (attack, index) => (attack.entries = entries.slice(Math.min(index, entries.length - 1)).slice(0, 1)),
    );
    return true;
  }
  if (entries.length !== total) {
    const choices = entries.map(({ words }, index) => ({ value: String(index), label: words }));
    const key = entries.length < total ? "Import.AskRepeat" : "Import.AskSurplus";
    const topic = `mismatch${attacks[0]?.option ?? 1}`;
    const answer = Number(asker.askChoice(topic, text(key, { attacks: total, entries: entries.length }), choices));
    const chosen = entries[answer];
    // Their own questions can be answered at the same time.
    for (const { words } of entries) readDamage(words, asker);
    if (!chosen) return false;
    if (entries.length > total) entries.splice(answer, 1);
    else entries.splice(answer, 0, ...Array<DamageEntry>(total - entries.length).fill(chosen));
  }
  for (const attack of takers) attack.entries = entries.splice(0, attack.count);
  return true;
}

/** The attacks that are left, with the entries that are left: option by option if both lines have the same "or"s. */
function matchTheRest(attacks: Matched[], entries: DamageEntry[], asker: QuestionList): Matched[] {
  const byOption = <T extends { option: number }>(list: T[]): T[][] =>
    [...new Set(list.map(({ option }) => option))].map((option) => list.filter((one) => one.option === option));
  const options = byOption(attacks);
  const lots = byOption(entries);
  if (options.length === 1 && lots.length > 1 && entries.length > strikesOf(attacks))
    return matchByPosition(attacks, lots[0] ?? [], asker) ? [] : attacks;
  if (options.length === lots.length)
    return options.flatMap((group, index) => (matchByPosition(group, lots[index] ?? [], asker) ? [] : group));
  const [first = [], ...others] = options;
  const isForFirst = entries.length > 1 && [first.length, strikesOf(first)].includes(spelledOut(entries).length);
  const isForAll = entries.length > 1 && [attacks.length, strikesOf(attacks)].includes(entries.length);
  const takers = isForAll ? attacks : isForFirst ? first : [...first, ...others.flat().filter(isPlain)];
  return matchByPosition(takers, entries, asker) ? [] : takers;
}

/** "1 horn/butt" is one attack with two names, and in "1 bite + frost" the frost only rides on the bite. */
function withoutLoose(attacks: Matched[], spare: DamageEntry[], asker: QuestionList): Matched[] {
  const amounts = spare.filter(({ isAmount }) => isAmount).length;
  const open = attacks.filter(({ entries }) => !entries.length);
  const isCountedOut = amounts > 1 && amounts >= strikesOf(open);
  const kept: Matched[] = [];
  for (const attack of attacks) {
    const last = kept.at(-1);
    const name = attack.name ?? "";
    if (!last || !attack.loose || (isCountedOut && !attack.entries.length)) kept.push(attack);
    else if (attack.loose === "+") {
      const [entry] = attack.entries.filter((one) => !last.entries.includes(one));
      last.riders.push(entry?.isAmount ? entry.words : name);
    } else if (!last.entries.length !== !attack.entries.length) {
      if (attack.entries.length) Object.assign(last, { name, entries: attack.entries });
    } else if (last.entries.length || last.name === name || last.count > 1 || areTwo(last, attack, asker))
      kept.push(attack);
  }
  return kept;
}

function areTwo(first: Listed, second: Listed, asker: QuestionList): boolean {
  const value = `${first.name ?? ""}/${second.name ?? ""}`;
  return asker.askChoice(`count${value}`, text("Import.AskCount", { value }), ["1", "2"], "1") === "2";
}

/** Three bites, and damage for two kinds of bite. The block doesn't say which repeats, so the third gets none. */
function withSpareStrikes(attack: Matched, asker: QuestionList): Matched[] {
  const { entries, count, name } = attack;
  if (new Set(entries.map(({ names }) => names.join())).size < 2) return [attack];
  const named = entries.map((entry) => ({
    ...attack,
    name: entry.names.slice(-2).join(" "),
    count: 1,
    entries: [entry],
  }));
  if (count === entries.length) return named;
  asker.remark(text("Import.SpareStrikes", { count, name: name ?? "", entries: entries.length }));
  return [...named, { ...attack, count: count - entries.length, entries: [], isSpare: true }];
}

function damageOf(attack: Matched, hasDamageLine: boolean, asker: QuestionList): Damage[] {
  const { name, own, entries, isSpare } = attack;
  if (isSpare) return [{ damage: null }];
  const printed = hasOwnDamage(attack) ? (own ?? "").split(/\/(?=\d)/) : entries.map(({ words }) => words);
  if (printed.length) return printed.map((words) => readDamage(words, asker, name));
  if (!hasDamageLine && own) return [readDamage(own, asker, name)];
  if (isWeaponWord(name)) return [readDamage("weapon", asker)];
  if (isTrick(attack) || (!isPlain(attack) && !hasDamageLine)) return [{ damage: null }];
  return [askDamage(asker, `damage${name ?? ""}`, text("Import.AskDamage", { name: name ?? text("Action.Attack") }))];
}

/** Spreads damage over an attack's strikes, and joins those that come out alike. */
function strikes({ name, count, option, ranged }: Listed, damages: Damage[], riders: string[]): Attack[] {
  const attacks: Attack[] = [];
  for (let index = 0; index < count; index++) {
    const { damage, times, ...more } = damages[Math.min(index, damages.length - 1)] ?? { damage: null };
    const added = riders.filter((rider) => !more.effect?.includes(rider));
    const effect = [more.effect, ...added].filter(Boolean).join(" + ") || undefined;
    const last = attacks.at(-1);
    if (last?.damage === damage && last.effect === effect) last.count += Number(!times);
    else
      attacks.push({
        name,
        count: times ? Math.max(times, count) : 1,
        damage,
        ...(effect && { effect }),
        ...(more.element && { element: more.element }),
        option,
        ...(ranged && { ranged }),
      });
  }
  return attacks;
}

/** "Act 2d20" is two actions a round, each of which may be any attack. */
function withActions(listed: Listed[], act = ""): Listed[] {
  const actions = [...act.matchAll(/(\d)d\d+(?! ?\(?(for )?spell)\b/gi)].reduce(
    (sum, [, count]) => sum + Number(count),
    0,
  );
  const isAlone = (attack: Listed): boolean => strikesOf(listed.filter(({ option }) => option === attack.option)) === 1;
  return listed.map((attack) =>
    actions > 1 && isAlone(attack) && hasOwnDamage(attack) && !isTrick(attack)
      ? { ...attack, count: Math.min(actions, MAX_STRIKES) }
      : attack,
  );
}

export function readAttacks(values: Printed, asker: QuestionList): Attack[] {
  const attacks = attacksListedIn(values, asker);
  const isHarmless = NO_ATTACKS.test(values.attacks ?? values.damage ?? "?");
  if (attacks.length || isHarmless || asker.questions.some(({ id }) => id.includes(".mismatch"))) return attacks;
  const typed = asker.askTyped("attacks", text("Import.AskAttacks"), String);
  return typed ? attacksListedIn({ attacks: typed }, asker) : [];
}

function attacksListedIn({ attacks: printed, damage = "", act }: Printed, asker: QuestionList): Attack[] {
  const { entries, forAll } = readDamageList(damage);
  const amounts = entries.filter(({ isAmount }) => isAmount);
  const implied = amounts.map(({ names }) => `1 ${names.join(" ")}`).join(", ");
  const listed = readAttackList(printed ?? implied, asker);
  const [uncounted] = printed === undefined ? listed.filter(({ name }) => name) : [];
  if (uncounted) asker.remark(text("Import.OneOfEachAttack"));
  if (!listed.length && amounts.length && !/^(none|nil|0)/i.test(printed ?? ""))
    listed.push({ name: null, count: 1, option: 1 });
  const all = withActions(listed, act).map((attack): Matched => ({ ...attack, entries: [], riders: [] }));
  const unnamed = matchByName(
    all.filter((attack) => !hasOwnDamage(attack)),
    entries,
  );
  const spare = unnamed.filter((entry) => !isPerRound(entry) || entries.length === 1);

  const attacks = withoutLoose(all, spare, asker);
  attacks.at(-1)?.riders.push(...unnamed.filter((entry) => !spare.includes(entry)).map(({ words }) => words));
  const open = attacks.filter((attack) => !attack.entries.length && !hasOwnDamage(attack));
  // Words with no dice, such as "entangle", stand for an attack's damage only when there is an attack left for them.
  const usable =
    spare.length > strikesOf(open) && spare.some(({ isAmount }) => isAmount)
      ? spare.filter(({ isAmount }) => isAmount)
      : spare;
  const waiting = open.length && usable.length ? matchTheRest(open, usable, asker) : [];
  const left = spare.filter((entry) => entry.isAmount && !open.length);
  if (left.length) asker.remark(text("Import.NotMatched", { value: left.map(({ words }) => words).join(", ") }));

  return attacks
    .filter((attack) => !waiting.includes(attack))
    .flatMap((attack) => (attack.name && !open.includes(attack) ? withSpareStrikes(attack, asker) : attack))
    .flatMap((attack) => strikes(attack, damageOf(attack, entries.length > 0, asker), [...attack.riders, ...forAll]));
}
