// Core's Handlebars helpers. Each gets Handlebars' own options as its last argument.
import { optionsFor } from "./inputs.js";

const html = (...elements) => new Handlebars.SafeString(elements.map(({ outerHTML }) => outerHTML).join(""));

function numberFormat(value, { hash: { decimals = 0, sign = false } }) {
  const number = Number(value);
  return `${sign && number >= 0 ? "+" : ""}${number.toFixed(decimals)}`;
}

function formGroup(field, { hash: { label, hint, classes, stacked, input, ...config } }) {
  return html(field.toFormGroup({ label, hint, classes, stacked, input }, config));
}

const fieldOf = (name) => new foundry.data.fields[name]();

export const HELPERS = {
  localize: (key, { hash }) =>
    Object.keys(hash).length ? game.i18n.format(String(key), hash) : game.i18n.localize(key?.toString()),
  checked: (value) => (value ? "checked" : ""),
  disabled: (value) => (value ? "disabled" : ""),
  concat: (...args) => new Handlebars.SafeString(args.slice(0, -1).join(args.at(-1).hash.join ?? "")),
  ifThen: (test, yes, no) => (test ? yes : no),
  object: ({ hash }) => hash,
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  gt: (a, b) => a > b,
  gte: (a, b) => a >= b,
  lt: (a, b) => a < b,
  lte: (a, b) => a <= b,
  not: (value) => !value,
  and: (...args) => args.slice(0, -1).every(Boolean),
  or: (...args) => args.slice(0, -1).some(Boolean),
  numberFormat,
  numberInput: (value, { hash }) => html(fieldOf("NumberField").toInput({ ...hash, value, classes: hash.class })),
  editor: (value, { hash }) => html(fieldOf("HTMLField").toInput({ name: hash.target, value })),
  selectOptions: (choices, { hash }) => html(...optionsFor(choices, hash)),
  formInput: (field, { hash }) => html(field.toInput(hash)),
  formGroup,
  formField: formGroup,
};
