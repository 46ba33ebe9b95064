// The monsters of a paste that is still being worked on, with the answers and corrections that belong to each.
import { refuse } from "../refusal";
import { sameValue } from "../schema/values";
import type { Block } from "./blocks";
import { proposalOf, type Proposal, type ProposedAttack } from "./proposal";
import type { Answers } from "./questions";
import { blocksOf, readBlock, type StatBlock } from "./stat-blocks";

export interface RosterEntry {
  key: string;
  read: StatBlock;
  proposal: Proposal;
  sprite: string;
  isLeftOut: boolean;
}

interface Correction {
  value: unknown;
  /** What the paste and the answers said. Once they say something else, that is the later word. */
  was: unknown;
}

const NEW_ATTACK = {
  name: "",
  count: "1",
  damage: "1d6",
  damageType: "physical",
  routine: "1",
  ranged: false,
} as const;

const fieldsOf = ({ values }: Block): string[] => Object.entries(values).map((pair) => pair.join("="));
const printOf = (block: Block): string => fieldsOf(block).join("\n");

/** Ways to know a monster again, the surest first: whole, by its name and most of its values, and by its values. */
const MARKS: [mark: (block: Block) => string, fits?: (old: Block, next: Block) => boolean][] = [
  [(block) => `${block.name ?? ""}\n${printOf(block)}`],
  [
    ({ name }) => name ?? "",
    (old, next) =>
      fieldsOf(old).filter((field) => fieldsOf(next).includes(field)).length * 2 >=
      Math.min(fieldsOf(old).length, fieldsOf(next).length),
  ],
  [printOf],
];

export class Roster {
  readonly #answers: Answers = {};
  /** By id. A block that has left the paste is kept, since it may be cut and pasted again. */
  readonly #known: Block[] = [];
  readonly #corrections = new Map<string, Correction>();
  #ids: number[] = [];

  setPaste(pasted: string): void {
    const blocks = blocksOf(pasted);
    const ids = new Map<Block, number>();
    const present = new Set(this.#ids);
    for (const [mark, fits = () => true] of MARKS) {
      const taken = new Set(ids.values());
      const free = new Map<string, number[]>();
      for (const [id, old] of this.#known.entries()) {
        // A name can be retyped, but a monster that was gone doesn't come back under another.
        if (taken.has(id) || (mark === printOf && !present.has(id))) continue;
        const alike = free.get(mark(old)) ?? [];
        alike.push(id);
        free.set(mark(old), alike);
      }
      for (const block of blocks.filter((one) => !ids.has(one))) {
        const alike = free.get(mark(block)) ?? [];
        const at = alike.findIndex((id) => fits(this.#known[id] ?? block, block));
        if (at >= 0) ids.set(block, alike.splice(at, 1)[0] ?? 0);
      }
    }
    this.#ids = blocks.map((block) => {
      const id = ids.get(block) ?? this.#known.length;
      this.#known[id] = block;
      return id;
    });
  }

  get size(): number {
    return this.#ids.length;
  }

  entries(): RosterEntry[] {
    return this.#ids.flatMap((id) => this.#entriesOf(id));
  }

  entry(key: string): RosterEntry | undefined {
    return this.#entriesOf(parseInt(key)).find((entry) => entry.key === key);
  }

  /** Refuses what can't be read, and keeps the answer before it. */
  answer(id: string, typed: string): void {
    const blockId = parseInt(id);
    const block = this.#known[blockId];
    const questions = (block ? readBlock(block, blockId, { ...this.#answers, [id]: typed }, true) : []).flatMap(
      (read) => read.questions,
    );
    const fault = questions.find((question) => question.id === id)?.fault;
    if (fault) refuse(fault.key, fault.data);
    this.#answers[id] = typed;
  }

  /** `path` is a field of the entry or its proposal, "added", or "<attack's key>:<field>". */
  correct(key: string, path: string, value: unknown): void {
    const read = this.entry(key)?.read;
    if (read) this.#corrections.set(`${key}:${path}`, { value, was: parsedAt(proposalOf(read), path) });
  }

  addAttack(key: string): void {
    const added = (this.#corrections.get(`${key}:added`)?.value ?? 0) as number;
    this.correct(key, "added", added + 1);
  }

  #entriesOf(id: number): RosterEntry[] {
    const block = this.#known[id];
    return (block ? readBlock(block, id, this.#answers, true) : []).map((read) => {
      const parsed = proposalOf(read);
      const key = read.variant ? `${id}/${read.variant}` : String(id);
      // A correction that was made before a range was split holds for each size.
      const at = <T>(path: string, otherwise: T): T => {
        const found = [key, String(id)].map((owner) => this.#corrections.get(`${owner}:${path}`)).find(Boolean);
        return found && sameValue(found.was, parsedAt(parsed, path)) ? (found.value as T) : otherwise;
      };
      const over = <T extends object>(values: T, prefix = ""): T =>
        Object.fromEntries(Object.entries(values).map(([field, value]) => [field, at(prefix + field, value)])) as T;
      const added = Array.from({ length: at("added", 0) }, (_, index): ProposedAttack => ({
        key: `+${index}`,
        ...NEW_ATTACK,
      }));
      const attacks = [...parsed.attacks, ...added]
        .filter((attack) => !at<boolean>(`${attack.key}:removed`, false))
        .map((attack) => over(attack, `${attack.key}:`));
      const proposal = { ...over(parsed), attacks };
      const shared = this.#corrections.get(`${id}:name`);
      if (shared && proposal.name === parsed.name && parsed.name === `${String(shared.was)} (${read.variant})`)
        proposal.name = `${String(shared.value)} (${read.variant})`;
      return { key, read, proposal, sprite: at("sprite", ""), isLeftOut: at("isLeftOut", false) };
    });
  }
}

function parsedAt(proposal: Proposal, path: string): unknown {
  const cut = path.lastIndexOf(":");
  const holder = cut < 0 ? proposal : proposal.attacks.find(({ key }) => key === path.slice(0, cut));
  return (holder as Record<string, unknown> | undefined)?.[path.slice(cut + 1)] ?? null;
}
