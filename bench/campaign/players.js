// Seeded players, who press only what the game offers. They prefer what they haven't tried, and know nothing of the story.
import { siteHere, waysOn } from "../../src/rules/campaign/roads.ts";
import { crossroadsOf } from "../../src/rules/campaign/setting-out.ts";
import { has } from "../../src/rules/creatures/conditions.ts";
import { delvingOf } from "../../src/rules/delving/state.ts";
import { placeKeyAt } from "../../src/rules/maps/ways.ts";
import { storyDue } from "../../src/rules/story/due.ts";
import { fightBookmarkIn } from "../../src/rules/story/fighting.ts";
import { conditionHolds } from "../../src/rules/story/holding.ts";
import { menuNow } from "../../src/rules/story/menus.ts";
import { storyValue } from "../../src/rules/story/values.ts";
import { actorId, sourcesOf } from "./cast.js";
import { lineKey, linesPlayed } from "./coverage.js";
import { Fight } from "./fighting.js";
import { growUp, isWorn, tendWounds, visitTown } from "./upkeep.js";

/** With this many presses and nothing new seen, they are stuck. */
const PATIENCE = 900;
/** On a map, they give up and go back to town after this many. */
const PATIENCE_ON_A_MAP = 90;
const PRESSES_AFTER_CREDITS = 40;
const PEOPLE = sourcesOf("Actor")
  .filter(({ entry }) => entry.type === "npc")
  .map(({ slug }) => actorId(slug));

/** What all the players before these have found out about the fights' commands. */
const helpful = new Set();

/** What no run has picked yet comes first. */
const curiosityAbout = (page, { pick: { line } }) => (line && !linesPlayed.keys.has(lineKey(page, line)) ? -200 : 0);

/** Whether a choice is plainly an attack: it starts a fight, or goes straight to a heading that does. */
function leadsToFight({ script }, line) {
  const stepsOf = (lines) => lines.flatMap((one) => one?.steps ?? []);
  const own = stepsOf([line, line?.lines[0]]);
  const sections = script.sections.filter(({ heading }) => own.some(({ written }) => written === `#${heading}`));
  return [...own, ...stepsOf(sections.flatMap(({ lines }) => lines))].some(({ kind }) => kind === "fight");
}

export class Stuck extends Error {}

export class Players {
  /** What was pressed and said, for finding out what went wrong. */
  transcript = [];
  fights = [];
  log = { presses: 0, choices: 0, words: 0, deaths: 0, defeats: 0, ending: "" };
  #tries = new Map();
  #seen = new Set();
  #sinceNew = 0;
  #arrivedAt = 0;
  #talkedTo = new Set();
  #hasShopped = false;
  #trying;

  /** Careful players rest before they are worn out, shop, and look for a way round a fight. Careless ones don't. */
  constructor(table, isCareful) {
    this.table = table;
    this.isCareful = isCareful;
    for (const hero of table.heroes) hero.items = hero.items.filter(({ isPick }) => !isPick);
  }

  #notice(key) {
    if (!this.#seen.has(key)) this.#sinceNew = 0;
    this.#seen.add(key);
  }

  async tell(request) {
    linesPlayed.onPlayed = (key) => this.#notice(key);
    const { refused, rows } = await this.table.act(request);
    if (refused) throw new Stuck(`${request.action} was refused: ${JSON.stringify(refused)}`);
    for (const { event, name, words, label, picture, place } of rows) {
      if (event === "narrated") this.transcript.push(`${name || "*"}: ${words}`);
      if (event === "narrated") this.log.words += words.split(" ").length;
      if (event === "happened") this.transcript.push(`(${label.key ?? label})`);
      if (event === "pictured") this.log.ending = `${picture}: ${words.slice(0, 40)}`;
      if (label?.key === "Referee.Woken") this.log.defeats++;
      if (event !== "arrived") continue;
      this.transcript.push(`== ${place}`);
      [this.#arrivedAt, this.#hasShopped] = [this.log.presses, false];
      this.#talkedTo.clear();
    }
  }

  /** Lets the story do what has come due, or `only` that kind of thing. */
  async goOn(only) {
    const isDue = (due) => due && (!only || due === only);
    for (let times = 0; isDue(storyDue(this.table.setting)); times++) {
      if (times > 20) throw new Stuck("The story goes on by itself for ever.");
      await this.tell({ action: "goOnWithStory" });
    }
  }

  /** The least tried, give or take. `weigh` puts an option off by as many tries as it says. */
  #leastTried(options, keyOf, weigh = () => 0) {
    const ranked = options.map((option) => {
      const tries = this.#tries.get(keyOf(option)) ?? 0;
      return { option, rank: tries + weigh(option) + this.table.die(100) / 70 };
    });
    const { option } = ranked.sort((a, b) => a.rank - b.rank)[0];
    this.#tries.set(keyOf(option), (this.#tries.get(keyOf(option)) ?? 0) + 1);
    return option;
  }

  /** How many pips the battle screen shows. */
  #pips() {
    const { story } = this.table.party;
    return (fightBookmarkIn(story)?.fight.pips ?? []).reduce(
      (sum, { name }) => sum + Number(storyValue(story, name)),
      0,
    );
  }

  /** A command that has added a pip, or ended the fight, is worth giving again. */
  learnFromCommand() {
    const { lesson, pips } = this.#trying;
    if (this.#pips() > pips || !fightBookmarkIn(this.table.party.story)) helpful.add(lesson);
  }

  /** A party that is for talking tries a page's commands for as long as they last. */
  pickCommand(commands, cursor) {
    if (!commands.length || this.table.die(6) > (this.isCareful ? 4 : 1)) return undefined;
    const lessonOn = ({ key }) => `${cursor.page.uuid}${key}:${this.#pips()}`;
    const weigh = (one) => (this.isCareful && helpful.has(lessonOn(one)) ? -99 : 0) + curiosityAbout(cursor.page, one);
    const command = this.#leastTried(commands, ({ key }) => cursor.page.uuid + key, weigh);
    this.#trying = { lesson: lessonOn(command), pips: this.#pips() };
    linesPlayed.add(cursor.page, command.pick.line);
    this.transcript.push(`> ${command.label}`);
    return command;
  }

  /** The careless now and then run from a fight for no reason, and the careful once half of them are down. */
  wantsToFlee(fight) {
    const { heroes, die } = this.table;
    fight.isFleeing ??= !this.isCareful && die(8) === 1;
    fight.isFleeing ||= this.isCareful && heroes.filter(({ hp }) => !hp.value).length * 2 > heroes.length;
    return fight.isFleeing;
  }

  #choose({ key, label, pick }, page) {
    if (pick.line) linesPlayed.add(page, pick.line);
    if (pick.line) this.#notice(lineKey(page, pick.line));
    this.log.choices++;
    this.transcript.push(`> ${label.key ? key : label}`);
    return this.tell({ action: "chooseInStory", stop: this.table.party.story.stop, key });
  }

  #answer(choices) {
    const page = this.table.pages.get(this.table.party.story.bookmarks.at(-1).page);
    const keyOf = ({ key, pick }) => (pick.line ? lineKey(page, pick.line) : key);
    const caution = this.isCareful ? 2 : -0.3;
    const weigh = (choice) => (leadsToFight(page, choice.pick.line) ? caution : 0) + curiosityAbout(page, choice);
    return this.#choose(this.#leastTried(choices, keyOf, weigh), page);
  }

  /** Those who live here, or who stand in this room. */
  #peopleAround(draft) {
    const delving = delvingOf(draft);
    const here = siteHere(draft)?.id;
    const isPlaced = (id) =>
      [...this.table.tokens.values()].some((token) => token.actor === id && token.scene === delving?.delve.scene);
    const isHere = ({ id, home, page }) =>
      page.uuid &&
      !this.#talkedTo.has(id) &&
      (delving ? isPlaced(id) && this.#tries.has(id) === false && this.table.die(6) === 1 : home.uuid === here);
    return PEOPLE.map((id) => this.table.actor(id)).filter(isHere);
  }

  #explore(choices, { plan, delve }) {
    const { table } = this;
    const camp = choices.find(({ key }) => key === "camp");
    if (!camp.warning && isWorn(table, this.isCareful ? 0.7 : 0.35)) return this.#choose(camp);
    // A room at low water is not the room at high water.
    const tides = plan.areas.map(({ when }) => Number(conditionHolds(table.setting, when))).join("");
    const place = placeKeyAt(plan, delve.at) + tides;
    this.#notice(delve.scene + place);
    const isNewWay = ({ exit }) => exit && !delve.seen.includes(placeKeyAt(plan, exit.to));
    const putOff = { listen: 9, search: 2, breakIn: 1, open: -2, disarm: -3, unlock: -2 };
    const weigh = ({ pick: { deed } }) => putOff[deed.does] ?? (isNewWay(deed) ? -1 : 0);
    const others = choices.filter((choice) => choice !== camp);
    return this.#choose(this.#leastTried(others, ({ key }) => delve.scene + place + key, weigh));
  }

  #setOut(draft) {
    const { table } = this;
    const ways = waysOn(draft).filter(({ to }) => !table.actor(to.uuid).hidden);
    if (!ways.length) throw new Stuck("There is nothing to press.");
    const isTown = ({ to }) => table.actor(to.uuid).type === "town";
    const needsTown = table.heroes.some((hero) => has(hero, "dead")) || delvingOf(draft);
    const way = table.party.journey.to
      ? ways[0]
      : this.#leastTried(
          ways,
          ({ to }) => to.uuid,
          (one) => (needsTown && isTown(one) ? -99 : 0),
        );
    return this.tell({ action: "setOut", to: way.to.uuid, stop: crossroadsOf(draft) });
  }

  async #fight() {
    const { heroes } = this.table;
    const dead = () => heroes.filter((hero) => has(hero, "dead")).length;
    const [before, { level }] = [dead(), heroes[0]];
    const { name, isBoss, isWon, isLost, rounds, turns, hadCommands = false } = await new Fight(this).play();
    const picks = heroes.flatMap(({ id, items }) =>
      items.filter(({ isPick }) => isPick).map((pick) => ({ actor: id, name: pick.name })),
    );
    const deaths = Math.max(0, dead() - before);
    this.log.deaths += deaths;
    this.fights.push({ name, isBoss, isWon, isLost, rounds, turns, hadCommands, picks, level, deaths });
    this.transcript.push(
      `[fight ${name ?? "wanderers"}: ${isWon ? "won" : isLost ? "lost" : "fled"} in ${rounds} at level ${level}]`,
    );
  }

  async #press() {
    const { table } = this;
    if (table.combat) return this.#fight();
    const { setting } = table;
    const { draft } = setting;
    await growUp(table);
    await tendWounds(table);
    const menu = menuNow(setting);
    const choices = menu.choices.filter(({ obstacle }) => !obstacle);
    if (draft.place === "town" && !this.#hasShopped) await visitTown(table, this.isCareful);
    this.#hasShopped = draft.place === "town";
    if (!menu.isMaps)
      return choices.length ? this.#answer(choices) : Promise.reject(new Stuck("A page waits with no menu."));
    const [person] = this.#peopleAround(draft);
    if (person) {
      this.#talkedTo.add(person.id);
      return this.tell({ action: "talkTo", to: person.id });
    }
    const delving = delvingOf(draft);
    const isBored = Math.min(this.#sinceNew, this.log.presses - this.#arrivedAt) > PATIENCE_ON_A_MAP;
    const isBeaten = table.heroes.filter((hero) => has(hero, "dead")).length >= (this.isCareful ? 1 : 2);
    return delving && !isBored && !isBeaten ? this.#explore(choices, delving) : this.#setOut(draft);
  }

  /** After the credits, they wander on for a while. */
  async lookRound() {
    const until = this.log.presses + PRESSES_AFTER_CREDITS;
    const [log, fights] = [{ ...this.log }, [...this.fights]];
    await this.play(undefined, () => this.log.presses >= until);
    Object.assign(this, { log, fights });
  }

  /** Plays from a page until `isDone`. Throws `Stuck` if they can't get there. */
  async play(page, isDone = () => this.table.party.story.ended) {
    await this.table.act({ action: "startSession", reroll: false });
    if (page) await this.tell({ action: "playPage", page });
    for (await this.goOn(); !isDone(); await this.goOn()) {
      this.log.presses++;
      if (++this.#sinceNew > PATIENCE) throw new Stuck("Nothing new can be reached.");
      await this.#press();
    }
    return this;
  }
}
