import { applyModifiers, valuesOf } from "./modifiers.js";

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

export class RollTerm {
  constructor({ options = {}, evaluated = false, rolls = /** @type {import("./roll.js").Roll[]} */ ([]) } = {}) {
    /** @type {{ flavor?: string }} */
    this.options = options;
    this._evaluated = evaluated;
    /** The rolls inside its brackets. */
    this.rolls = rolls;
  }

  get flavor() {
    return this.options.flavor ?? "";
  }

  get expression() {
    return "";
  }

  get formula() {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  get dice() {
    return this.rolls.flatMap((roll) => roll.dice);
  }

  get isDeterministic() {
    return !this.dice.length;
  }

  _evaluate(options) {
    for (const roll of this.rolls) if (!roll._evaluated) roll._evaluateNow(options);
  }

  evaluate(options = {}) {
    this._evaluate(options);
    this._evaluated = true;
    return this;
  }

  toJSON() {
    const { _evaluated: evaluated, rolls, ...own } = this;
    return { class: this.constructor.name, ...own, evaluated, ...(rolls.length > 0 && { rolls }) };
  }
}

export class NumericTerm extends RollTerm {
  constructor(data) {
    super(data);
    this.number = Number(data.number);
  }

  get expression() {
    return String(this.number);
  }

  get total() {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  constructor(data) {
    super(data);
    this.operator = data.operator;
  }

  get expression() {
    return ` ${this.operator} `;
  }

  get total() {
    return this.operator;
  }
}

export class DiceTerm extends RollTerm {
  constructor(data = {}) {
    super(data);
    this.number = data.number ?? 1;
    this.faces = data.faces ?? 6;
    this.modifiers = data.modifiers ?? [];
    this.results = data.results ?? [];
  }

  get denomination() {
    return `d${this.faces}`;
  }

  get expression() {
    const [count] = this.rolls;
    return `${count ? `(${count.formula})` : this.number}${this.denomination}${this.modifiers.join("")}`;
  }

  get dice() {
    return [...super.dice, this];
  }

  get values() {
    return valuesOf(this);
  }

  get total() {
    return this._evaluated ? sum(this.values) : undefined;
  }

  get _range() {
    return [1, this.faces];
  }

  /** A number near 1 rolls low. */
  mapRandomFace(uniform) {
    return Math.ceil((1 - uniform) * this.faces);
  }

  _throw({ minimize = false, maximize = false } = {}) {
    const result =
      minimize || maximize ? this._range[Number(maximize)] : this.mapRandomFace(CONFIG.Dice.randomUniform());
    this.results.push({ result, active: true });
    return this.results.at(-1);
  }

  _evaluate(options) {
    super._evaluate(options);
    this.number = this.rolls[0]?.total ?? this.number;
    if (this.number > 999) throw new Error("A term may have at most 999 dice.");
    while (this.results.length < this.number) this._throw(options);
    applyModifiers(this);
  }
}

export class Die extends DiceTerm {}

export class FateDie extends DiceTerm {
  constructor(data) {
    super({ ...data, faces: 3 });
  }

  get denomination() {
    return "df";
  }

  get _range() {
    return [-1, 1];
  }

  mapRandomFace(uniform) {
    return Math.ceil(3 * uniform - 2) + 0;
  }
}

export class ParentheticalTerm extends RollTerm {
  get roll() {
    return this.rolls[0];
  }

  get expression() {
    return `(${this.roll.formula})`;
  }

  get total() {
    return this.roll.total;
  }
}

export class FunctionTerm extends RollTerm {
  constructor(data) {
    super(data);
    this.fn = data.fn;
  }

  get expression() {
    return `${this.fn}(${this.rolls.map(({ formula }) => formula).join(", ")})`;
  }

  get total() {
    return (CONFIG.Dice.functions[this.fn] ?? Math[this.fn])(...this.rolls.map(({ total }) => total));
  }
}

export class PoolTerm extends RollTerm {
  constructor(data) {
    super(data);
    this.modifiers = data.modifiers ?? [];
    this.results = data.results ?? [];
  }

  static fromRolls(rolls) {
    const pool = new PoolTerm({ rolls });
    return rolls.every((roll) => roll._evaluated) ? pool.evaluate() : pool;
  }

  get expression() {
    return `{${this.rolls.map(({ formula }) => formula).join(",")}}${this.modifiers.join("")}`;
  }

  get values() {
    return valuesOf(this);
  }

  get total() {
    return this._evaluated ? sum(this.values) : undefined;
  }

  _evaluate(options) {
    super._evaluate(options);
    this.results = this.rolls.map(({ total }) => ({ result: total, active: true }));
    applyModifiers(this);
  }
}
