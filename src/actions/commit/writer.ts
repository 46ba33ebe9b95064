import { execute } from "./execute";
import type { Plan, Store } from "./plan";

/** Long enough for a former writer's last write to land and reach this tab. */
export const HANDOVER_MS = 1500;
/** How long work may sit before another tab takes over. */
export const PATIENCE_MS = 5000;

export interface Work {
  id: string;
  plan(): Promise<Plan>;
}

/** What a tab sees of the world, and how it writes to it. */
export interface Desk extends Store {
  isActiveGM(): boolean;
  lease(): string;
  setLease(tab: string): Promise<void>;
  journal(): Plan | null;
  setJournal(plan: Plan | null): Promise<void>;
  nextWork(): Work | undefined;
  now(): number;
  sleep(ms: number): Promise<void>;
}

/** Commits cards one at a time. Every tab has one, and the lease says which of them writes. */
export class Writer {
  #busy = false;
  #wasActive = false;
  /** Whether this tab has claimed the lease and waited out the handover. */
  #settled = false;
  #waiting = { id: "", since: 0 };

  constructor(
    private readonly desk: Desk,
    private readonly tab: string,
  ) {}

  readonly #holds = (): boolean => {
    this.#settled &&= this.desk.isActiveGM() && this.desk.lease() === this.tab;
    return this.#settled;
  };

  /** Call whenever there may be work, and every second or so regardless. */
  async wake(): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    try {
      if (!this.#holds() && this.#shouldClaim()) await this.#claim();
      while (this.#holds() && (await this.#step()));
    } finally {
      this.#busy = false;
    }
  }

  #shouldClaim(): boolean {
    const { desk } = this;
    const becameActive = desk.isActiveGM() && !this.#wasActive;
    this.#wasActive = desk.isActiveGM();
    if (!this.#wasActive) return false;
    const id = desk.journal()?.id ?? desk.nextWork()?.id ?? "";
    if (id !== this.#waiting.id) this.#waiting = { id, since: desk.now() };
    return becameActive || (id !== "" && desk.now() - this.#waiting.since >= PATIENCE_MS);
  }

  async #claim(): Promise<void> {
    this.#waiting = { id: "", since: 0 };
    await this.desk.setLease(this.tab);
    await this.desk.sleep(HANDOVER_MS);
    this.#settled = true;
  }

  async #step(): Promise<boolean> {
    const { desk } = this;
    let plan = desk.journal();
    if (!plan) {
      const work = desk.nextWork();
      if (!work) return false;
      plan = await work.plan();
      if (!this.#holds()) return false;
      // A single write can't be left half done, so it needs no journal.
      if (plan.differences.length + plan.marks.length <= 1) return execute(plan, desk, this.#holds);
      await desk.setJournal(plan);
    }
    if (!(await execute(plan, desk, this.#holds)) || !this.#holds()) return false;
    await desk.setJournal(null);
    return true;
  }
}
