import { centreOf, isInside } from "../core/geometry.js";
import { EmbeddedCollectionField } from "../data/collection.js";
import { ArrayField, NumberField, SetField, StringField, TypedSchemaField } from "../data/fields.js";
import { TypeDataField, TypeDataModel } from "../data/model.js";
import { Document } from "./document.js";
import { boolean, common, isV14, name, number, object, text } from "./schema.js";

/** Those that the sandbox fires. */
export const REGION_EVENTS = {
  TOKEN_ENTER: "tokenEnter",
  TOKEN_EXIT: "tokenExit",
  TOKEN_MOVE_IN: "tokenMoveIn",
  TOKEN_MOVE_OUT: "tokenMoveOut",
};

export const REGION_VISIBILITY = { LAYER: 0, GAMEMASTER: 1, ALWAYS: 2 };

export function cornersOf({ type, x, y, width, height, points }) {
  const flat = type === "polygon" ? points : [x, y, x + width, y, x + width, y + height, x, y + height];
  return flat.flatMap((value, index) => (index % 2 ? [] : [[value, flat[index + 1]]]));
}

const shape = () =>
  new TypedSchemaField({
    rectangle: {
      x: number(),
      y: number(),
      width: number(),
      height: number(),
      rotation: new NumberField({ initial: 0, choices: [0] }),
      hole: boolean(),
    },
    polygon: { points: new ArrayField(number()), hole: boolean() },
  });

export class RegionDocument extends Document {
  static documentName = "Region";

  static defineSchema = () => ({
    ...common(),
    name: name(),
    color: text("#ff8800"),
    shapes: new ArrayField(shape()),
    elevation: object({ bottom: null, top: null }),
    behaviors: new EmbeddedCollectionField("RegionBehavior"),
    visibility: number(REGION_VISIBILITY.LAYER),
    locked: boolean(),
    ...(isV14() && { hidden: boolean() }),
  });

  /** A later shape adds to the earlier ones, or as a hole cuts them. */
  _contains(point) {
    return this.shapes.findLast((each) => isInside(point, cornersOf(each)))?.hole === false;
  }

  get tokens() {
    return new Set(this.parent?.tokens.filter((token) => this._contains(centreOf(token))));
  }
}

export class RegionBehavior extends Document {
  static documentName = "RegionBehavior";

  static defineSchema = () => ({
    ...common(),
    name: text(),
    type: name(),
    system: new TypeDataField("RegionBehavior"),
    disabled: boolean(),
  });

  get region() {
    return this.parent;
  }

  get scene() {
    return this.region?.parent ?? null;
  }

  get active() {
    return !this.disabled && !this.region?.hidden;
  }
}

export class RegionBehaviorType extends TypeDataModel {
  /** Handlers by the event's name, which are called with the model as `this`. */
  static events = {};

  /** The field for `events`, in which a GM chooses what reaches `_handleRegionEvent`. */
  static _createEventsField({ events = Object.values(REGION_EVENTS), initial = [] } = {}) {
    return new SetField(new StringField({ required: true, choices: events }), { label: "Events", initial });
  }

  get behavior() {
    return this.parent;
  }

  get region() {
    return this.behavior?.region ?? null;
  }

  get scene() {
    return this.behavior?.scene ?? null;
  }

  async _handleRegionEvent(_event) {}
}
