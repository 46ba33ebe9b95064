// Reading a formula into terms, and working out their total.
import { MODIFIER } from "./modifiers.js";
import { Die, FateDie, FunctionTerm, NumericTerm, OperatorTerm, ParentheticalTerm, PoolTerm } from "./terms.js";

/** `rollOf` makes a roll of the terms inside a pair of brackets. */
export function parseFormula(formula, rollOf) {
  let rest = formula;
  const fail = () => {
    throw new Error(`The formula "${formula}" can't be read.`);
  };
  const take = (pattern) => {
    const match = new RegExp(`^\\s*(?:${pattern})`, "i").exec(rest);
    if (match) rest = rest.slice(match[0].length);
    return match;
  };
  const modifiers = () => {
    const found = [];
    for (let match; (match = take(MODIFIER));) found.push(match[0].trim());
    return found;
  };
  const inside = (closer) => {
    const rolls = [rollOf(sequence())];
    while (take(",")) rolls.push(rollOf(sequence()));
    return take(closer) ? rolls : fail();
  };
  const dice = (count) => {
    const faces = take("d(\\d+|f)")?.[1];
    return faces && new (/f/i.test(faces) ? FateDie : Die)({ ...count, faces: Number(faces), modifiers: modifiers() });
  };

  function operand() {
    const number = take("\\d*\\.?\\d+")?.[0];
    if (number) return dice({ number: Number(number) }) || new NumericTerm({ number });
    if (take("\\{")) return new PoolTerm({ rolls: inside("\\}"), modifiers: modifiers() });
    const fn = take("([a-z]\\w*)?\\(");
    if (!fn) return dice({}) || fail();
    const rolls = inside("\\)");
    return fn[1] ? new FunctionTerm({ fn: fn[1], rolls }) : dice({ rolls }) || new ParentheticalTerm({ rolls });
  }

  function sequence() {
    const terms = [];
    for (let operator = ""; ;) {
      const isNegative = (take("[-+\\s]*")?.[0] ?? "").split("-").length % 2 === 0;
      if (operator) terms.push(new OperatorTerm({ operator }));
      if (isNegative || (terms.length && !operator)) terms.push(new OperatorTerm({ operator: isNegative ? "-" : "+" }));
      const term = operand();
      const flavor = take("\\[([^\\]]*)\\]")?.[1];
      if (flavor) term.options.flavor = flavor;
      terms.push(term);
      operator = take("[*/%]")?.[0].trim() ?? "";
      if (!operator && !/^\s*[-+]/.test(rest)) return terms;
    }
  }

  const terms = formula.trim() ? sequence() : [];
  return rest.trim() ? fail() : terms;
}

const PRODUCTS = { "*": (a, b) => a * b, "/": (a, b) => a / b, "%": (a, b) => a % b };

export function totalOf(terms) {
  const summands = [];
  let [sign, product] = [1, ""];
  for (const { operator, total } of terms) {
    if (operator === "-") sign = -sign;
    else if (operator) product = operator in PRODUCTS ? operator : product;
    else {
      summands.push(product ? PRODUCTS[product](summands.pop(), sign * total) : sign * total);
      [sign, product] = [1, ""];
    }
  }
  return summands.reduce((sum, summand) => sum + summand, 0);
}
