import { langKey } from "../foundry/i18n";

const { fields } = foundry.data;

type Strict = { required: true };
type Field<T> = foundry.data.fields.DataField<Strict, T | undefined, T, T>;

/** Gives a field the exact type that the rules use, in place of the typings' wider guess. */
const typed = <T>(field: object): Field<T> => field as Field<T>;

interface Range {
  min?: number;
  max?: number;
}

const LIMIT = 1_000_000_000;

export const whole = (initial = 0, { min = 0, max = LIMIT }: Range = {}) =>
  typed<number>(new fields.NumberField({ required: true, nullable: false, integer: true, initial, min, max }));

export const bonus = () => whole(0, { min: -1000, max: 1000 });

export const decimal = (initial = 0, { min = 0, max = LIMIT }: Range = {}) =>
  typed<number>(new fields.NumberField({ required: true, nullable: false, initial, min, max }));

export const optionalWhole = ({ min = 0, max = LIMIT }: Range = {}, initial: number | null = null) =>
  typed<number | null>(new fields.NumberField({ required: true, nullable: true, integer: true, initial, min, max }));

export const flag = (initial = false) => typed<boolean>(new fields.BooleanField({ required: true, initial }));

export const words = (initial = "") =>
  typed<string>(new fields.StringField({ required: true, nullable: false, blank: true, initial }));

export const prose = () =>
  typed<string>(new fields.HTMLField({ required: true, nullable: false, blank: true, initial: "" }));

/** Checked on the sheet and when rolled, but not here: an invalid document would vanish from its collection. */
export class FormulaField extends fields.StringField<{ required: true; blank: true; initial: string }> {}

export const formula = (initial = "") => typed<string>(new FormulaField({ required: true, blank: true, initial }));

/** Dice for how many things a town has. */
export class StockField extends FormulaField {}

export const stockDice = (initial = "") => typed<string>(new StockField({ required: true, blank: true, initial }));

/** One of a list of values, labelled under a language key. A blank value is labelled "none". */
export function choice<T extends string>(values: readonly T[], labels: string, initial: T | undefined = values[0]) {
  const choices = Object.fromEntries(values.filter(Boolean).map((value) => [value, langKey(`${labels}.${value}`)]));
  return typed<T>(
    new fields.StringField({
      required: true,
      nullable: false,
      blank: values.some((value) => !value),
      choices,
      initial,
    }),
  );
}

export const list = <T>(element: Field<T>, initial: T[] = []) =>
  typed<T[]>(
    new fields.ArrayField(element as never, {
      required: true,
      nullable: false,
      initial: () => structuredClone(initial) as never,
    }),
  );

export const choices = <T extends string>(values: readonly T[], labels: string) => list(choice(values, labels));

export type Values<Schema> = { [K in keyof Schema]: Schema[K] extends Field<infer T> ? T : never };

export const group = <Schema extends Record<string, object>>(schema: Schema) =>
  typed<Values<Schema>>(new fields.SchemaField(schema as never));

/** Plain data that only our own code writes. Foundry merges objects, so it is written once or kept in a list. */
export const json = <T>(initial: T) =>
  typed<T>(
    new fields.ObjectField({
      required: true,
      nullable: initial === null,
      initial: () => structuredClone(initial) as never,
    }),
  );

export const jsonList = <T>() => list(json({} as T));
