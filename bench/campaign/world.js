// The whole campaign as a world in memory, with no GM. Actions go through the real rules, and change it in place.
import { readdirSync } from "node:fs";
import { diceFrom } from "../../src/rules/dice/dice.ts";
import { seededDie } from "../../src/rules/dice/seeded.ts";
import { DOOR_STATES } from "../../src/rules/engine/board.ts";
import { Draft } from "../../src/rules/engine/draft.ts";
import { resolveAndSettle } from "../../src/rules/engine/resolve.ts";
import { blankParty } from "../../src/rules/forecast/cast.ts";
import { chestTileId, roomRegionId } from "../../src/rules/maps/part-ids.ts";
import { singularsOf } from "../../src/rules/plurals.ts";
import { CORE_RULES } from "../../src/rules/rule-set.ts";
import { destinationOf } from "../../src/rules/story/destinations.ts";
import { plainName } from "../../src/rules/text.ts";
import { SCHEMAS } from "../../src/variants/schemas.ts";
import { item } from "../../tests/unit/support/content.js";
import { contentWith } from "../../tests/unit/support/town.js";
import { inProject } from "../../tools/paths.js";
import { actorId, actorOf, CHAPTERS, documentNamed, heroOf, sourceAt, sourcesOf } from "./cast.js";

const FLAGS = "jrpg-basic";
const BACKDROPS = readdirSync(inProject("art/backdrops")).map((file) => file.replace(".js", ""));
const ACTORS = sourcesOf("Actor");
const GOODS = sourcesOf("Item").filter(({ entry }) => !["class", "feature", "technique"].includes(entry.type));
const SITES = ACTORS.filter(({ entry }) => ["town", "place"].includes(entry.type)).map(({ slug }) => actorId(slug));
const NAMES = new Set(
  [...ACTORS, ...GOODS].flatMap(({ entry }) =>
    [entry, ...(entry.items ?? [])].flatMap(({ name }) => (name ? plainName(name) : [])),
  ),
);
const SCENES = new Map(sourcesOf("Scene").map(({ slug }) => [`Scene.${documentNamed(slug)._id}`, documentNamed(slug)]));

/** Nothing is ever renamed here, so each question is answered once. */
function remembered(answer) {
  const answers = new Map();
  return (...question) => {
    const key = question.join("|");
    if (!answers.has(key)) answers.set(key, answer(...question));
    return answers.get(key);
  };
}

const lookUpIn = (sources) =>
  remembered((written, types) => {
    const wanted = singularsOf(plainName(written));
    const fitting = sources.filter(({ entry }) => !types || types.includes(entry.type));
    const byUuid = sourceAt(written.trim());
    return fitting.find(
      (source) => source === byUuid || wanted.includes(plainName(source.entry.name)) || wanted.includes(source.slug),
    );
  });
const [actorCalled, goodsCalled, tableCalled] = [ACTORS, GOODS, sourcesOf("RollTable")].map(lookUpIn);
const isName = remembered((name) => singularsOf(plainName(name)).some((one) => NAMES.has(one)));

const PAGES = CHAPTERS.flatMap(({ pages }) => pages);
const pageNamed = remembered((name, from) => {
  const all = PAGES.filter((page) => page.uuid === name || plainName(page.name) === plainName(name));
  const own = PAGES.find(({ uuid }) => uuid === from)?.chapter;
  return (all.find(({ chapter }) => chapter === own) ?? all[0])?.uuid;
});

function dungeonOn(scene) {
  return {
    plan: scene.flags[FLAGS].plan,
    pageOf: (room) => scene.regions.find(({ _id }) => _id === roomRegionId(room))?.behaviors[0].system,
    chestAt: (square) => scene.tiles.find(({ _id }) => _id === chestTileId(square))?.flags[FLAGS].chest,
  };
}

export class CampaignWorld {
  actors = new Map();
  combats = new Map();
  tokens = new Map();
  doors = new Map();
  pages = new Map(PAGES.map((page) => [page.uuid, page]));
  activeScene;
  /** How many monsters have been beaten in each fight. */
  beaten = new Map();
  #ids = 0;

  constructor(heroes, seed, rules = CORE_RULES) {
    this.die = seededDie(seed);
    this.dice = diceFrom(this.die);
    this.actors.set("party", { ...blankParty(), place: "town", dark: true, town: actorId("emberwick") });
    for (const name of heroes) this.actors.set(name, heroOf(name));
    for (const [id, scene] of SCENES) this.#lay(id, scene);
    this.book = this.#book();
    this.world = {
      ...{ rules, schemas: SCHEMAS, partyId: "party", combat: null, members: heroes, runsItself: true },
      board: this.#board(),
      content: this.#content(),
      storybook: this.book,
      entitiesOf: (summoner) =>
        [...this.actors.values()].flatMap((actor) => (actor.summoner === summoner ? actor.id : [])),
      load: (id) => this.actor(id),
    };
  }

  get party() {
    return this.actors.get("party");
  }

  get heroes() {
    return this.world.members.map((id) => this.actors.get(id));
  }

  get combat() {
    return [...this.combats.values()].at(-1);
  }

  /** For asking questions of. */
  get setting() {
    return { draft: this.#draft(), book: this.book };
  }

  actor(id) {
    const source = !this.actors.has(id) && id.startsWith("Actor.") && sourceAt(id);
    if (source) this.actors.set(id, actorOf(source.slug, id));
    return this.actors.get(id);
  }

  #lay(scene, { walls, tokens }) {
    for (const { _id, door, ds = 0, flags } of walls.filter((wall) => wall.door)) {
      const id = `${scene}.Wall.${_id}`;
      this.doors.set(id, { id, state: DOOR_STATES[ds], isSecret: door === 2, name: flags[FLAGS].name });
    }
    for (const { _id, actorId: own, actorLink, name, hidden } of tokens) {
      const [id, base] = [`${scene}.Token.${_id}`, `Actor.${own}`];
      this.#keepToken({ id, scene, base, actor: actorLink ? base : `${id}.${base}`, name, hidden, madeFor: "" });
    }
  }

  #keepToken(token) {
    // A survivor comes back with its wounds.
    const monster = token.stored?.monster;
    if (token.actor !== token.base && !this.actors.has(token.actor))
      this.actors.set(token.actor, monster ?? actorOf(sourceAt(token.base).slug, token.actor, this.die));
    this.tokens.set(token.id, { ...token, near: undefined, movesTo: undefined });
  }

  #board() {
    return {
      combat: (id) => structuredClone(this.combats.get(id)),
      token: (id) => {
        const token = this.tokens.get(id);
        return token && { ...token, stored: { monster: token.madeFor ? this.actors.get(token.actor) : undefined } };
      },
      scene: (id) => SCENES.get(id) && { id, name: SCENES.get(id).name, active: id === this.activeScene },
      door: (id) => this.doors.get(id) && { ...this.doors.get(id) },
      dungeon: (id) => SCENES.get(id) && dungeonOn(SCENES.get(id)),
      encountersWith: () => [],
      portable: (goods) => goods,
      runningCombats: () => [...this.combats.keys()],
      tokenOf: (actor, scene) =>
        [...this.tokens.values()].find((token) => token.actor === actor && (!scene || token.scene === scene))?.id,
      activeScene: () => this.activeScene,
      fightScene: () => this.activeScene ?? "Scene.field",
    };
  }

  #content() {
    const bundled = contentWith(this.die);
    const slugOf = (reference) => sourceAt(reference)?.slug ?? reference;
    const inWorld = ({ monster, ...drawn }) => {
      if (!monster) return drawn;
      const id = actorId(monster.id);
      return {
        ...drawn,
        ...(this.actor(id).type === "encounter" ? { encounter: id } : { monster: { ...monster, id } }),
      };
    };
    return {
      ...bundled,
      sites: () => SITES,
      draw: async (table, name) => (await bundled.draw(slugOf(table), name)).map(inWorld),
      goodsOn: (table) => bundled.goodsOn(slugOf(table)),
      goods: async (reference) => item(slugOf(reference)),
      form: async (uuid) => actorOf(sourceAt(uuid).slug, uuid),
    };
  }

  #book() {
    const actorNamed = (written, types) => {
      const source = actorCalled(written, types);
      return source && actorId(source.slug);
    };

    const doorsNamed = (written, scene) =>
      [...this.doors.values()].filter(({ id, name }) => id.startsWith(scene) && plainName(name) === plainName(written));
    return {
      page: (uuid) => this.pages.get(uuid),
      pageNamed,
      actorNamed: (name, type) => actorNamed(name, [type]),
      isName,
      hasGM: false,
      progressOf: (combat) => ({ round: this.world.combat?.round ?? 0, beaten: this.beaten.get(combat) ?? 0 }),
      bringIn: async (uuid) => uuid.replace(/^Compendium\..*\.(?=Actor\.)/, ""),
      openChapter: async (number) => CHAPTERS[number - 1].pages[0].uuid,
      directory: {
        isName,
        actor: async (written, types) => this.actor(actorNamed(written, types) ?? ""),
        goods: async (written) => goodsCalled(written) && item(goodsCalled(written).slug),
        table: async (written) => {
          const table = tableCalled(written);
          return table && { uuid: table.slug, name: table.entry.name };
        },
        scene: (written) =>
          [...SCENES].map(([uuid, { name }]) => ({ uuid, name })).find(({ uuid }) => uuid === written),
        doors: (written) =>
          (
            [this.activeScene ?? "-", ...SCENES.keys()]
              .map((scene) => doorsNamed(written, scene))
              .find(({ length }) => length) ?? []
          ).map(({ id }) => id),
        chapter: async (number) => CHAPTERS[number - 1]?.name,
        speaker: async (written) => {
          const source = actorCalled(written) ?? goodsCalled(written, ["nexus"]);
          return source && { name: source.entry.name, img: "" };
        },
        backdrop: async (written) => BACKDROPS.find((id) => id === plainName(written)),
        destination: (written, from) => destinationOf(this.book, from, written).page.name,
      },
    };
  }

  #draft() {
    return new Draft(this.world, { die: this.die, newId: () => `id${++this.#ids}` });
  }

  /** Resolves to the action's outcome, rows and offers, or to `{ refused }`. */
  async act(request) {
    const draft = this.#draft();
    const resolved = await resolveAndSettle(draft, { actor: "party", ...request }, this.dice, `card${++this.#ids}`);
    if (resolved.refused) return resolved;
    this.#keep(draft);
    const { encounterChecks: checks } = resolved.outcome;
    if (checks) await this.act({ action: "encounter", checks });
    return { ...resolved.outcome, rows: draft.rows, offers: draft.offers };
  }

  #keep(draft) {
    for (const [id, actor] of draft.actors) this.actors.set(id, actor);
    for (const { after } of draft.doors.compared()) this.doors.set(after.id, after);
    for (const { after } of draft.scenes.compared()) if (after.active) this.activeScene = after.id;
    for (const { before, after } of draft.tokens.compared()) {
      if (after) this.#keepToken(after);
      else if (before) this.tokens.delete(before.id);
    }
    for (const { before, after } of draft.combats.compared()) {
      if (after) this.combats.set(after.id, { ...after, started: true });
      else this.combats.delete(before?.id);
    }
    this.#seatFighters();
  }

  /** Newcomers to a fight, summons among them, act last. */
  #seatFighters() {
    const { combat } = this;
    if (!combat) {
      this.world.combat = null;
      return;
    }
    const summons = [...this.actors.values()].filter(({ type, dice }) => type === "summon" && dice.length);
    const present = [...combat.combatants.map(({ actor }) => actor), ...summons.map(({ id }) => id)];
    const { round, fighters } = this.world.combat?.id === combat.id ? this.world.combat : { round: 0, fighters: [] };
    this.world.combat = {
      id: combat.id,
      round,
      fighters: [...new Set([...fighters.filter((id) => present.includes(id)), ...present])],
    };
  }
}
