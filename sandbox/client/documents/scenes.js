import { mergeObject } from "../../shared/objects.js";
import { withDelta } from "../../shared/world.js";
import { EmbeddedCollectionField } from "../data/collection.js";
import { ArrayField, ObjectField, SchemaField } from "../data/fields.js";
import { Document } from "./document.js";
import { boolean, common, filed, number, object, text } from "./schema.js";

const isV14 = () => game.release.generation >= 14;

export const tokenLook = () => ({
  name: text(),
  texture: new SchemaField({ src: text(null) }),
  width: number(1),
  height: number(1),
  actorLink: boolean(),
  disposition: number(-1),
  displayName: number(),
  displayBars: number(),
  sight: object({ enabled: false }),
});

class DeltaField extends ObjectField {
  /** Only v13 lets a delta be edited in place before its token is created. */
  initialize(delta, token) {
    if (isV14()) return super.initialize(delta);
    return {
      ...delta,
      updateSource: (changes) => token.reset({ ...token._source, delta: mergeObject(token.toObject().delta, changes) }),
    };
  }
}

export class TokenDocument extends Document {
  static documentName = "Token";

  static defineSchema = () => ({
    ...common(),
    ...tokenLook(),
    actorId: text(null),
    delta: new DeltaField(),
    x: number(),
    y: number(),
    elevation: number(),
    hidden: boolean(),
    ...(isV14() && { level: text("defaultLevel0000") }),
  });

  get baseActor() {
    return game.actors.get(this.actorId);
  }

  get actor() {
    if (this.actorLink || !this.baseActor) return this.baseActor ?? null;
    if (!this._actor) {
      const actor = new (getDocumentClass("Actor"))(withDelta(this.baseActor._source, this._source.delta), {
        parent: this,
      });
      Object.defineProperty(this, "_actor", { value: actor });
    }
    return this._actor;
  }

  get object() {
    return canvas.tokens?.get(this.id) ?? null;
  }

  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  updateSource(changes) {
    if (changes.delta && !isV14()) throw new Error("On v13 a delta is changed through token.delta.updateSource.");
    super.updateSource(changes);
  }

  _refreshActor() {
    if (!this._actor || !this.baseActor) return;
    const merged = withDelta(this.baseActor._source, this._source.delta);
    const json = JSON.stringify(merged);
    if (json !== this._actorJson) this._actor.reset(this._actor.constructor.cleanData(merged));
    this._actorJson = json;
  }
}

export class Scene extends Document {
  static documentName = "Scene";

  static defineSchema = () => ({
    ...filed(),
    active: boolean(),
    navigation: boolean(true),
    width: number(1200),
    height: number(800),
    padding: number(0),
    background: new SchemaField({ src: text(null) }),
    grid: new SchemaField({ type: number(1), size: number(100) }),
    tokens: new EmbeddedCollectionField("Token"),
    tokenVision: boolean(),
    environment: object(),
    walls: new ArrayField(new ObjectField()),
  });

  async view() {
    game.scenes.viewedId = this.id;
    ui.refresh("Scene");
  }

  async activate() {
    await Scene.updateDocuments(game.scenes.map(({ id }) => ({ _id: id, active: id === this.id })));
    await this.view();
  }
}
