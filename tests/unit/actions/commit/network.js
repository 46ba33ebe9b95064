// A model of Foundry's network on a virtual clock: one server, and tabs that each see its writes late and in order.
import { deepClone, expandObject, mergeObject } from "../../../../sandbox/shared/objects.js";
import { objection, refusal } from "../../../../src/actions/cards/ledger.ts";
import { Writer } from "../../../../src/actions/commit/writer.ts";
import { uuidOf } from "../../../../src/rules/engine/differences.ts";

const POLL_MS = 1000;
const never = () => new Promise(() => {});

export class Network {
  now = 0;
  tabs = [];
  writes = 0;
  #events = [];

  /** `lag` gives each message's delay. `crashes` are the numbers of the writes after which their tab dies. */
  constructor(documents, { lag, crashes, planFor }) {
    Object.assign(this, { lag, crashes, planFor });
    this.state = { documents, cards: [], lease: "", journal: null };
  }

  at(time, run) {
    const later = this.#events.findIndex((event) => event.time > time);
    this.#events.splice(later < 0 ? this.#events.length : later, 0, { time, run });
  }

  async runUntil(end) {
    while (this.#events[0]?.time <= end) {
      const { time, run } = this.#events.shift();
      this.now = time;
      run();
      await new Promise(setImmediate);
    }
  }

  /** Applies a change on the server, then on each tab. */
  broadcast(change, sender, acknowledge) {
    change(this.state);
    for (const tab of this.tabs) {
      tab.inbox = Math.max(tab.inbox, this.now + this.lag());
      this.at(tab.inbox, () => {
        if (tab.dead) return;
        change(tab.view);
        if (tab === sender) acknowledge();
        tab.writer.wake();
      });
    }
  }

  #write(tab, change) {
    tab.outbox = Math.max(tab.outbox, this.now + this.lag());
    const done = new Promise((acknowledge) => this.at(tab.outbox, () => this.broadcast(change, tab, acknowledge)));
    if (!this.crashes.includes(++this.writes)) return done;
    tab.dead = true;
    this.at(this.now + 10 * this.lag(), () => this.openTab());
    return never();
  }

  #desk(tab) {
    const { view } = tab;
    const write = (change) => this.#write(tab, change);
    const plan = async (card) => {
      const reason = objection(card, view.cards);
      return reason ? refusal(card.id, reason) : this.planFor(card, view);
    };
    return {
      isActiveGM: () => true,
      now: () => this.now,
      handoverMs: () => 1500,
      sleep: (ms) => new Promise((done) => this.at(this.now + ms, () => tab.dead || done())),
      lease: () => view.lease,
      setLease: (id) => write((state) => (state.lease = id)),
      journal: () => view.journal,
      setJournal: (journal) => write((state) => (state.journal = deepClone(journal))),
      nextWork() {
        const card = view.cards.find(({ status }) => status === "pending");
        return card && { id: card.id, plan: () => plan(card) };
      },
      read: (uuid) => view.documents[uuid],
      update: (uuid, values) => write((state) => mergeObject(state.documents[uuid], expandObject(values))),
      create: (presence) => write((state) => (state.documents[uuidOf(presence)] = deepClone(presence.data))),
      delete: (uuid) => write((state) => delete state.documents[uuid]),
      mark: (mark) =>
        write((state) =>
          Object.assign(
            state.cards.find(({ id }) => id === mark.card),
            deepClone(mark.state),
          ),
        ),
    };
  }

  openTab() {
    const tab = { view: deepClone(this.state), inbox: 0, outbox: 0, dead: false };
    tab.writer = new Writer(this.#desk(tab), `tab${this.tabs.length}`);
    this.tabs.push(tab);
    const poll = () => {
      if (tab.dead) return;
      tab.writer.wake();
      this.at(this.now + POLL_MS, poll);
    };
    poll();
  }
}
