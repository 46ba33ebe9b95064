import { EmbeddedCollectionField } from "../data/collection.js";
import { Document } from "./document.js";
import { boolean, common, number, text } from "./schema.js";

export class Combatant extends Document {
  static documentName = "Combatant";

  static defineSchema = () => ({
    ...common(),
    actorId: text(null),
    tokenId: text(null),
    sceneId: text(null),
    name: text(),
    img: text(null),
    initiative: number(null),
    hidden: boolean(),
    defeated: boolean(),
  });

  get combat() {
    return this.parent;
  }

  get token() {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor() {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }

  get isDefeated() {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  prepareDerivedData() {
    this.name ||= this.token?.name ?? this.actor?.name ?? "";
    this.img ||= this.token?.texture.src ?? this.actor?.img;
  }

  getInitiativeRoll() {
    return new Roll(CONFIG.Combat.initiative.formula ?? game.system.initiative, this.actor?.getRollData());
  }
}

export class Combat extends Document {
  static documentName = "Combat";

  static defineSchema = () => ({
    ...common(),
    scene: text(null),
    active: boolean(),
    round: number(),
    turn: number(null),
    combatants: new EmbeddedCollectionField("Combatant"),
  });

  get started() {
    return this.round > 0;
  }

  get combatant() {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  prepareDerivedData() {
    this.scene = game.scenes.get(this._source.scene) ?? null;
    Object.assign(this, { turns: this.combatants.contents.sort(this._sortCombatants) });
  }

  _sortCombatants(a, b) {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  /** When the order changes, the turn stays with whoever had it. */
  _keepTurnOn(id) {
    const turn = this.turns.findIndex((combatant) => combatant.id === id);
    if (turn >= 0) this.update({ turn });
    else if (this.turn >= this.turns.length) this.update({ turn: 0, round: this.round + 1 });
  }

  async rollInitiative(ids) {
    const updates = [];
    for (const _id of [ids].flat())
      updates.push({ _id, initiative: (await this.combatants.get(_id).getInitiativeRoll().evaluate()).total });
    await this.updateEmbeddedDocuments("Combatant", updates);
    return this;
  }

  async #moveTo(round, turn) {
    await this.update({ round, turn });
    return this;
  }

  activate() {
    return Combat.updateDocuments(game.combats.map(({ id }) => ({ _id: id, active: id === this.id })));
  }

  startCombat() {
    return this.#moveTo(1, 0);
  }

  nextTurn() {
    return this.turn + 1 < this.turns.length ? this.#moveTo(this.round, this.turn + 1) : this.nextRound();
  }

  previousTurn() {
    return this.turn > 0 ? this.#moveTo(this.round, this.turn - 1) : this.previousRound();
  }

  nextRound() {
    return this.#moveTo(this.round + 1, 0);
  }

  previousRound() {
    return this.round > 1 ? this.#moveTo(this.round - 1, this.turns.length - 1) : this.#moveTo(0, null);
  }

  endCombat() {
    return this.delete();
  }
}
