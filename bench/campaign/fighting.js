// One of the campaign's fights, with what the writer's jobs would do around each turn.
import { isPhaseDue } from "../../src/rules/bosses/thresholds.ts";
import { initiativeTerms, sitsOut } from "../../src/rules/combat/order.ts";
import { moraleStage } from "../../src/rules/combat/sides.ts";
import { isOut } from "../../src/rules/creatures/conditions.ts";
import { sum } from "../../src/rules/dice/terms.ts";
import { MAX_ROUNDS } from "../../src/rules/forecast/fight.ts";
import { claimOn } from "../../src/rules/party/claims.ts";
import { cursorFor } from "../../src/rules/story/bookmarks.ts";
import { commandsAt } from "../../src/rules/story/menus.ts";

export class Fight {
  /** Who took each turn, and the title of its card. */
  turns = [];
  #claims = new Map();
  #morale = 0;

  /** `players` go on with the story, and choose among a page's commands. */
  constructor(players) {
    this.players = players;
    this.table = players.table;
    this.id = this.table.combat.id;
  }

  get #fighters() {
    return this.table.world.combat?.id === this.id
      ? this.table.world.combat.fighters.map((id) => this.table.actor(id))
      : [];
  }

  get #foes() {
    return this.#fighters.filter(({ side }) => side === "foe");
  }

  get #isOver() {
    const heroes = this.table.heroes;
    return !this.table.combats.has(this.id) || this.#foes.every(isOut) || heroes.every(isOut);
  }

  async #noteFallen() {
    for (const who of this.#foes.filter((foe) => isPhaseDue(foe) && !isOut(foe)))
      await this.table.act({ action: "changePhase", who: who.id });
    for (const foe of this.#foes.filter(isOut)) this.#claims.set(foe.id, claimOn(foe, this.id));
  }

  async #act(request) {
    const { offers = [], ...result } = await this.table.act(request);
    await this.#noteFallen();
    for (const { request: offered } of offers) {
      const [weakest] = this.#foes.filter((foe) => !isOut(foe)).sort((a, b) => a.hp.value - b.hp.value);
      if (offered.targets && weakest) await this.#act({ ...offered, since: undefined, targets: [weakest.id] });
    }
    return result;
  }

  #pass(event) {
    return this.#act({ action: "passTime", events: [event] });
  }

  #commandFor(hero) {
    const { setting, party } = this.table;
    const bookmark = party.story.bookmarks.at(-1);
    const cursor = hero.type === "character" && bookmark?.waits === "fight" && cursorFor(setting.book, bookmark);
    return this.players.pickCommand(
      cursor ? commandsAt(setting, cursor).filter(({ obstacle }) => !obstacle) : [],
      cursor,
    );
  }

  async #takeTurn(creature) {
    const { id: actor } = creature;
    const command = this.#commandFor(creature);
    if (command) {
      await this.players.tell({ action: "commandInStory", actor, key: command.key });
      this.players.learnFromCommand();
      this.hadCommands = true;
    } else if (creature.type === "character" && this.players.wantsToFlee(this))
      await this.#act({ action: "flee", actor });
    else this.turns.push({ actor, title: (await this.#act({ action: "auto", actor })).title });
    await this.#noteFallen();
    const stage = moraleStage(this.#claims.size, this.#foes.length);
    if (stage > this.#morale) await this.#act({ action: "sideMorale" });
    this.#morale = Math.max(stage, this.#morale);
  }

  async play() {
    const { table } = this;
    const { surprise: side, certain } = table.combat.opening;
    const initiative = new Map(
      this.#fighters.map((one) => [one.id, table.die(6) + sum(initiativeTerms(one)) + (one.side === "party") / 2]),
    );
    table.world.combat.fighters.sort((a, b) => initiative.get(b) - initiative.get(a));
    const encounters = [...table.actors.values()].filter(({ combat }) => combat === this.id);
    Object.assign(this, { rounds: 0, name: encounters[0]?.name, isBoss: this.#foes.some(({ boss }) => boss) });
    if (side) await this.#act({ action: "surprise", side, certain });
    while (!this.#isOver && this.rounds < MAX_ROUNDS) {
      table.world.combat.round = ++this.rounds;
      await this.players.goOn("round");
      await this.#noteFallen();
      for (const creature of this.#fighters) {
        if (this.#isOver || isOut(creature) || !this.#fighters.includes(creature)) continue;
        if (creature.effects.length) await this.#pass({ moment: "turnStart", who: creature.id });
        if (!sitsOut(creature, this.rounds)) await this.#takeTurn(creature);
        if (creature.effects.length) await this.#pass({ moment: "turnEnd", who: creature.id });
      }
      if (!this.#isOver) await this.#pass({ moment: "roundEnd", round: this.rounds });
    }
    await this.#finish(encounters.map(({ id }) => id));
    return this;
  }

  async #finish(encounters) {
    const { table } = this;
    const foes = this.#foes;
    this.isWon = foes.every(isOut);
    this.isLost = !this.isWon && table.heroes.every(({ hp }) => !hp.value);
    const claims = [...this.#claims.values()];
    table.beaten.set(this.id, claims.length);
    if (this.isWon && foes.length) await table.act({ action: "victory", claims, encounters });
    if (table.combats.has(this.id))
      await table.act({ action: "tidy", changes: [{ kind: "endFight", combat: this.id }] });
    if (claims.length && !(this.isWon && foes.length)) await table.act({ action: "victory", claims, encounters });
    const left = [...table.heroes, ...foes, ...[...table.actors.values()].filter(({ type }) => type === "summon")];
    await table.act({ action: "tidy", changes: left.map(({ id: who }) => ({ kind: "leaveFight", who })) });
  }
}
