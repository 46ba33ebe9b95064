import { Arena } from "./arena.js";

/** An arena that also keeps combats and tokens. Each new token's actor is a copy of the one that it was made from. */
export class BoardArena extends Arena {
  combats = new Map();
  tokens = new Map();

  constructor(actors, options) {
    super(actors, options);
    this.world.board = {
      combat: (id) => structuredClone(this.combats.get(id)),
      token: (id) => structuredClone(this.tokens.get(id)),
      scene: (id) => ({ id, name: id, active: true }),
      runningCombats: () => [...this.combats.values()].filter(({ started }) => started).map(({ id }) => id),
      tokenOf: (actor) => [...this.tokens.values()].find((token) => token.actor === actor)?.id,
      encountersWith: (token) =>
        Object.keys(this.actors).filter((id) => this.actors[id].tokens?.some(({ uuid }) => uuid === token)),
      dungeon: () => undefined,
      portable: (item) => item,
      activeScene: () => "Scene.map",
      fightScene: () => "Scene.map",
    };
  }

  /** Stands a monster on the map, and returns its token. */
  place(base, name, hidden = false) {
    const id = `Scene.map.Token.${name}`;
    this.#keepToken({ id, scene: "Scene.map", base, actor: `${id}.Actor.${base}`, name, hidden, madeFor: "" });
    return this.tokens.get(id);
  }

  #keepToken(token) {
    this.tokens.set(token.id, { ...token, near: undefined });
    this.actors[token.actor] ??= { ...structuredClone(this.actors[token.base]), id: token.actor };
  }

  #dropToken({ id, actor, base }) {
    this.tokens.delete(id);
    if (actor !== base) delete this.actors[actor];
  }
  async keep(draft) {
    const result = await super.keep(draft);
    for (const { before, after } of draft.tokens.compared()) {
      if (after) this.#keepToken(after);
      else if (before) this.#dropToken(before);
    }
    for (const { before, after } of draft.combats.compared()) {
      if (after) this.combats.set(after.id, { ...after, started: after.started || after.opening.startsAtOnce });
      else this.combats.delete(before?.id);
    }
    const { id, combatants, started } = this.combat ?? {};
    this.world.combat = started ? { id, round: 1, fighters: combatants.map(({ actor }) => actor) } : null;
    return result;
  }

  get combat() {
    return [...this.combats.values()].at(-1);
  }

  /** The monsters in the fight, as their actors' ids. */
  get foes() {
    return (this.combat?.combatants ?? []).map(({ actor }) => actor).filter((id) => this.actors[id].type === "monster");
  }

  /** Ends the fight, and does what the writer then would: pays for the fallen, and clears the map. */
  async finish({ isWon = false } = {}) {
    const { id: combat } = this.combat;
    const fallen = this.foes.filter((id) => this.conditions(id).includes("dead"));
    const encounters = Object.keys(this.actors).filter((id) => this.actors[id].combat === combat);
    if (!isWon) this.world.combat = null;
    if (fallen.length)
      await this.play({ action: "victory", actor: "party", claims: this.claims(...fallen), encounters });
    this.combats.delete(combat);
    this.world.combat = null;
    for (const token of this.tokens.values()) if (token.madeFor === combat) this.#dropToken(token);
  }
}
