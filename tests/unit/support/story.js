import { parseHTML } from "linkedom";
import { marked } from "marked";
import { diceFrom } from "../../../src/rules/dice/dice.ts";
import { Draft } from "../../../src/rules/engine/draft.ts";
import { resolveAndSettle } from "../../../src/rules/engine/resolve.ts";
import { reverse } from "../../../src/rules/engine/reversal.ts";
import { singularsOf } from "../../../src/rules/plurals.ts";
import { destinationOf } from "../../../src/rules/story/destinations.ts";
import { storyDue } from "../../../src/rules/story/due.ts";
import { commandsAt, menuNow } from "../../../src/rules/story/menus.ts";
import { cursorFor } from "../../../src/rules/story/bookmarks.ts";
import { rowsOfHtml } from "../../../src/rules/story/outline.ts";
import { scriptOf } from "../../../src/rules/story/script.ts";
import { storyValue } from "../../../src/rules/story/values.ts";
import { plainName } from "../../../src/rules/text.ts";
import { hero } from "./arena.js";
import { BoardArena } from "./board.js";
import { item } from "./content.js";
import { applyDifferences } from "./storage.js";
import { unindented } from "./text.js";
import { prepared } from "./town.js";

export const scriptOfHtml = (html) =>
  scriptOf(rowsOfHtml(parseHTML(`<html><body>${html}</body></html>`).document.body));

export const named = (type, name, system) => ({ ...prepared(type, system), name });

const GOODS = ["healing-potion", "torch", "rope"].map((slug) => item(slug));
const isCalled = (written) => (thing) => singularsOf(plainName(written)).includes(plainName(thing.name));

/** An arena with a journal, whose pages are written in Markdown and played as the writer would. */
export class StoryArena extends BoardArena {
  pages = new Map();
  /** The differences of each commit, for Undo. */
  history = [];
  round = 1;
  #commits = 0;

  constructor(pages, actors = {}, options = {}) {
    super({ ada: hero("warrior"), bo: hero("thief"), ...actors }, { seed: 1, ...options });
    for (const [name, text] of Object.entries(typeof pages === "string" ? { Page: pages } : pages))
      this.write(name, text);
    const actorCalled = (written, types) =>
      Object.values(this.actors).find((actor) => (types?.includes(actor.type) ?? true) && isCalled(written)(actor));
    const isName = (name) => Object.values(this.actors).some((actor) => [actor, ...actor.items].some(isCalled(name)));
    this.book = {
      page: (uuid) => this.pages.get(uuid),
      pageNamed: (name) => [...this.pages.keys()].find((own) => plainName(own) === plainName(name)),
      actorNamed: (name, type) => actorCalled(name, [type])?.id,
      isName,
      hasGM: options.hasGM ?? false,
      progressOf: () => ({ round: this.round, beaten: 0 }),
      bringIn: async (uuid) => uuid,
      directory: {
        actor: async (written, types) => structuredClone(actorCalled(written, types)),
        goods: async (written) => GOODS.find(isCalled(written)),
        table: async () => undefined,
        speaker: async (written) => actorCalled(written) && { name: actorCalled(written).name, img: "face.png" },
        backdrop: async (written) => ["marsh", "dawn"].find((own) => own === written),
        destination: (written, from) => destinationOf(this.book, from, written).page.name,
        doors: () => [],
        isName,
      },
    };
  }

  write(name, markdown) {
    this.pages.set(name, { uuid: name, name, script: scriptOfHtml(marked.parse(unindented(markdown))) });
  }

  get setting() {
    return { draft: new Draft(this.world, { die: this.chance, newId: () => "" }), book: this.book };
  }

  get story() {
    return this.actors.party.story;
  }

  get choices() {
    return menuNow(this.setting).choices;
  }

  /** The menu's words. A greyed choice is in brackets. */
  get menu() {
    const wordsOf = (label) =>
      label.data?.name ? `${label.data.name.who} ${Object.values(label.data.roll.data)}` : (label.key ?? label);
    return this.choices.map(({ label, obstacle }) => (obstacle ? `(${wordsOf(label)})` : wordsOf(label)));
  }

  get commands() {
    return commandsAt(this.setting, cursorFor(this.book, this.story.bookmarks.at(-1)));
  }

  value(name) {
    return storyValue(this.story, name);
  }

  /** `dice` come up first, and then seeded ones. `said` is what the players were told in words. */
  async tell(request, dice = []) {
    const script = [...dice];
    const die = (faces) => script.shift() ?? this.chance(faces);
    const token = `card${++this.#commits}`;
    let ids = 0;
    const draft = new Draft({ ...this.world, storybook: this.book }, { die, newId: () => `${token}id${++ids}` });
    const resolved = await resolveAndSettle(draft, { actor: "party", ...request }, diceFrom(die), token);
    if (resolved.refused) return { refused: resolved.refused.key, problem: resolved.refused.data };
    const kept = await this.keep(draft);
    this.history.push(kept.differences);
    const said = draft.rows.filter(({ event }) => event === "narrated").map(({ words }) => words);
    return { ...resolved.outcome, ...kept, said };
  }

  start(page = this.pages.keys().next().value, dice = []) {
    return this.tell({ action: "playPage", page }, dice);
  }

  /** By its place on the menu, or by its words. */
  choose(wanted, dice) {
    const { key } = this.choices[typeof wanted === "number" ? wanted : this.menu.indexOf(wanted)];
    return this.tell({ action: "chooseInStory", stop: this.story.stop, key }, dice);
  }

  command(actor, label, dice) {
    const { key } = this.commands.find((command) => command.label === label);
    return this.tell({ action: "commandInStory", actor, key }, dice);
  }

  /** Does what the writer's job would. Undefined if nothing was due. */
  goOn(dice) {
    return storyDue(this.setting) && this.tell({ action: "goOnWithStory" }, dice);
  }

  /** Takes back a commit: the last, unless another is named. */
  undo(index = this.history.length - 1) {
    const lookup = (uuid) => {
      const [actor, id] = uuid.split(/\.(?:Item|ActiveEffect)\./);
      const { items = [], effects = [] } = this.actors[actor] ?? {};
      const system = id ? [...items, ...effects].find((own) => own.id === id) : this.actors[actor];
      return system && { source: { ...system, system }, prepared: { system } };
    };
    const differences = reverse(this.history[index], this.history.slice(index + 1).flat(), lookup);
    if (differences.refused) return differences.refused.key;
    this.history.splice(index, 1);
    applyDifferences(this.actors, differences, this.world.rules);
    return undefined;
  }
}
