import { getProperty } from "../../shared/objects.js";

const TERM = /^([+-]?)(?:(\d*)d(\d+|f)(kh|kl)?|(\d+))$/i;

/** Only sums of dice and whole numbers, with keep-highest, keep-lowest and Fate dice. */
function parse(formula) {
  return formula
    .replaceAll(" ", "")
    .replace(/\+(?=[+-])/g, "")
    .split(/(?=[+-])/)
    .map((part) => {
      const [matched, sign, number, faces, keep, flat] = TERM.exec(part) ?? [];
      if (!matched) throw new Error(`The sandbox does not model the formula "${formula}".`);
      const term = { sign: sign === "-" ? -1 : 1, text: part.replace(/^[+-]/, "") };
      if (flat) return { ...term, flat: Number(flat) };
      return {
        ...term,
        number: Number(number || 1),
        fate: /f/i.test(faces),
        faces: Number(faces) || 3,
        keep,
        results: [],
      };
    });
}

function throwDice(term) {
  const face = (u) => (term.fate ? Math.ceil(3 * u - 2) + 0 : Math.ceil((1 - u) * term.faces));
  term.results = Array.from({ length: term.number }, () => ({
    result: face(CONFIG.Dice.randomUniform()),
    active: !term.keep,
  }));
  if (term.keep) term.results.toSorted((a, b) => a.result - b.result).at(term.keep === "kh" ? -1 : 0).active = true;
}

export class Roll {
  constructor(formula, data = {}, options = {}) {
    this.data = data;
    this.options = options;
    this.terms = parse(formula.replace(/@([\w.]+)/g, (_match, path) => getProperty(data, path) ?? 0));
  }

  get formula() {
    return this.terms
      .map(({ sign, text }) => `${sign < 0 ? "-" : "+"} ${text}`)
      .join(" ")
      .replace(/^\+ /, "");
  }

  get dice() {
    return this.terms.filter((term) => term.results);
  }

  get total() {
    if (!this._evaluated) return undefined;
    const value = ({ flat, results }) =>
      flat ?? results.reduce((sum, { result, active }) => sum + (active ? result : 0), 0);
    return this.terms.reduce((sum, term) => sum + term.sign * value(term), 0);
  }

  async evaluate() {
    if (this._evaluated) throw new Error("This roll has already been evaluated.");
    this.dice.forEach(throwDice);
    this._evaluated = true;
    return this;
  }

  toJSON() {
    const { options, formula, terms, total } = this;
    return { class: this.constructor.name, options, formula, terms, total, evaluated: Boolean(this._evaluated) };
  }

  static fromData({ class: name, formula, options, terms, evaluated }) {
    const RollClass = CONFIG.Dice.rolls.find((candidate) => candidate.name === name);
    if (!RollClass) throw new Error(`No roll class named ${name} is registered.`);
    return Object.assign(new RollClass(formula, {}, options), { terms, _evaluated: evaluated });
  }
}
