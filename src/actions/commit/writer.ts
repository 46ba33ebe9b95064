import { execute } from "./execute";
import type { Plan, Store } from "./plan";

/** How long work may sit before another tab takes over. */
export const PATIENCE_MS = 5000;

export interface Work {
  id: string;
  plan(): Promise<Plan>;
}

/** What a tab sees of the world, and how it writes to it. */
export interface WriterHost extends Store {
  isActiveGM(): boolean;
  lease(): string;
  setLease(tab: string): Promise<unknown>;
  journal(): Plan | null;
  setJournal(plan: Plan | null): Promise<unknown>;
  nextWork(): Work | undefined;
  /** Long enough for a former writer's last write to land and reach this tab. */
  handoverMs(): number;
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
    private readonly host: WriterHost,
    private readonly tab: string,
  ) {}

  readonly #holds = (): boolean => {
    this.#settled &&= this.host.isActiveGM() && this.host.lease() === this.tab;
    return this.#settled;
  };

  get isBusy(): boolean {
    return this.#busy;
  }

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
    const { host } = this;
    const becameActive = host.isActiveGM() && !this.#wasActive;
    this.#wasActive = host.isActiveGM();
    if (!this.#wasActive) return false;
    const id = host.journal()?.id ?? host.nextWork()?.id ?? "";
    if (id !== this.#waiting.id) this.#waiting = { id, since: host.now() };
    return becameActive || (id !== "" && host.now() - this.#waiting.since >= PATIENCE_MS);
  }

  async #claim(): Promise<void> {
    this.#waiting = { id: "", since: 0 };
    await this.host.setLease(this.tab);
    await this.host.sleep(this.host.handoverMs());
    this.#settled = true;
  }

  async #step(): Promise<boolean> {
    const { host } = this;
    let plan = host.journal();
    if (!plan) {
      const work = host.nextWork();
      if (!work) return false;
      plan = await work.plan();
      if (!this.#holds()) return false;
      // A single write can't be left half done, so it needs no journal.
      if (plan.differences.length + plan.marks.length <= 1) return execute(plan, host, this.#holds);
      await host.setJournal(plan);
    }
    if (!(await execute(plan, host, this.#holds)) || !this.#holds()) return false;
    await host.setJournal(null);
    return true;
  }
}
