import { ArrayField, BooleanField, NumberField, ObjectField, StringField } from "../data/fields.js";

export const isV14 = () => game.release.generation >= 14;

/** @param {string | null} [initial] */
export const text = (initial = "") => new StringField({ initial, nullable: initial === null });
/** @param {number | null} [initial] */
export const number = (initial = 0) => new NumberField({ initial });
export const boolean = (initial = false) => new BooleanField({ initial });
export const object = (initial = {}) => new ObjectField({ initial: () => structuredClone(initial) });
export const strings = () => new ArrayField(new StringField());
export const name = () => new StringField({ required: true, blank: false });

export const common = () => ({ _id: text(null), flags: object(), _stats: object({ compendiumSource: null }) });

export const filed = () => ({
  ...common(),
  name: name(),
  folder: text(null),
  sort: number(),
  ownership: object({ default: 0 }),
});
