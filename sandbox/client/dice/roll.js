import { getProperty } from "../../shared/objects.js";
import { complain, element } from "../core/strict.js";
import { parseFormula, totalOf } from "./formula.js";
import * as TERMS from "./terms.js";

/** A term saved with no class is a sum's part: a sign, and either dice or a number. */
function reviveTerms(formula, saved) {
  if (saved.every((term) => term.class))
    return saved.map(
      (term) => new TERMS[term.class]({ ...term, rolls: term.rolls?.map((roll) => Roll.fromData(roll)) }),
    );
  const { terms, dice } = new Roll(formula);
  const thrown = saved.filter(({ results }) => results);
  dice.forEach((die, index) => Object.assign(die, { results: thrown[index].results, _evaluated: true }));
  return terms;
}

export class Roll {
  static CHAT_TEMPLATE = "templates/dice/roll.hbs";

  _evaluated = false;

  constructor(formula = "", data = {}, options = {}) {
    this.data = data;
    this.options = options;
    this.terms = Roll.parse(formula, data);
    this._formula = this.formula;
  }

  static get defaultImplementation() {
    return CONFIG.Dice.rolls[0];
  }

  static create(formula, data, options) {
    return new this.defaultImplementation(formula, data, options);
  }

  static replaceFormulaData(formula, data, options = {}) {
    return formula.replace(
      /@([\w.]+(?:-[a-z][\w.]*)*)/gi,
      (written, path) => getProperty(data, path) ?? options.missing ?? written,
    );
  }

  static parse(formula, data) {
    return parseFormula(this.replaceFormulaData(String(formula), data, { missing: "0" }), (terms) =>
      Roll.fromTerms(terms),
    );
  }

  static validate(formula) {
    try {
      return Number.isFinite(new Roll(formula.replace(/@[\w.]+/g, "1"))._evaluateNow({ minimize: true }).total);
    } catch {
      return false;
    }
  }

  static safeEval(expression) {
    return new Roll(expression).evaluateSync().total;
  }

  static getFormula(terms) {
    return terms
      .map(({ formula }) => formula)
      .join("")
      .trim();
  }

  static fromTerms(terms, options) {
    const _evaluated = terms.every((term) => term._evaluated || term.operator);
    return Object.assign(new this("", {}, options), { terms, _evaluated });
  }

  static fromData({ class: name, formula, options, terms, evaluated }) {
    const RollClass = [...CONFIG.Dice.rolls, Roll].find((candidate) => candidate.name === name);
    if (!RollClass) throw new Error(`No roll class named ${name} is registered.`);
    return Object.assign(new RollClass(formula, {}, options), {
      terms: reviveTerms(formula, terms),
      _evaluated: evaluated,
    });
  }

  static fromJSON(json) {
    return this.fromData(JSON.parse(json));
  }

  get formula() {
    return Roll.getFormula(this.terms);
  }

  get dice() {
    return this.terms.flatMap((term) => term.dice);
  }

  get isDeterministic() {
    return !this.dice.length;
  }

  get result() {
    return this.terms.map(({ total }) => total).join(" ");
  }

  get total() {
    return this._evaluated ? (this._total ??= totalOf(this.terms)) : undefined;
  }

  resetFormula() {
    return (this._formula = this.formula);
  }

  _evaluateNow(options) {
    if (this._evaluated) throw new Error("This roll has already been evaluated.");
    for (const term of this.terms) if (!term._evaluated) term.evaluate(options);
    this._evaluated = true;
    this._total = totalOf(this.terms);
    return this;
  }

  async evaluate(options = {}) {
    if ("async" in options) complain("A roll's async option is deprecated.");
    return this._evaluateNow(options);
  }

  evaluateSync({ strict = true, minimize = false, maximize = false } = {}) {
    if (strict && !minimize && !maximize && !this.isDeterministic)
      throw new Error("Dice can't be rolled synchronously.");
    return this._evaluateNow({ minimize, maximize });
  }

  roll(options) {
    return this.evaluate(options);
  }

  clone() {
    return new /** @type {typeof Roll} */ (this.constructor)(this.formula, this.data, this.options);
  }

  reroll(options) {
    return this.clone().evaluate(options);
  }

  async getTooltip() {
    const faces = ({ faces: sides, results }) =>
      results.map(({ result, active }) =>
        element("li", { className: `roll die d${sides} ${active ? "" : "discarded"}` }, String(result)),
      );
    const parts = this.dice.map((die) => element("ol", { className: "dice-rolls" }, faces(die)));
    return element("div", { className: "dice-tooltip" }, parts).outerHTML;
  }

  async _prepareChatRenderContext({ flavor = this.options.flavor, isPrivate = false } = {}) {
    if (isPrivate) return { formula: "???", total: "?" };
    return { flavor, formula: this.formula, total: this.total, tooltip: await this.getTooltip(), user: game.userId };
  }

  async render({ template = /** @type {typeof Roll} */ (this.constructor).CHAT_TEMPLATE, ...options } = {}) {
    if (!this._evaluated) await this.evaluate();
    return foundry.applications.handlebars.renderTemplate(template, await this._prepareChatRenderContext(options));
  }

  async toMessage(data = {}, { rollMode = "roll", messageMode = rollMode, create = true } = {}) {
    if (!this._evaluated) await this.evaluate();
    const Message = getDocumentClass("ChatMessage");
    const message = Message._applyMode(
      { content: String(this.total), sound: CONFIG.sounds.dice, ...data, rolls: [this] },
      messageMode,
    );
    return create ? Message.create(message) : new Message(message).toObject();
  }

  toJSON() {
    const { options, formula, terms, total, _evaluated: evaluated } = this;
    return { class: this.constructor.name, options, formula, terms, total, evaluated };
  }
}
