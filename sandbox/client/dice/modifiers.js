// What may follow a die or a pool, such as the kh1 of 2d20kh1.
const COMPARISONS = {
  "=": (a, b) => a === b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};
const MOST_RESULTS = 1000;

const active = ({ results }) => results.filter((result) => result.active);

/** Discards from the low end, or the high. */
function discard(term, count, highest) {
  const order = active(term).sort((a, b) => (highest ? b.result - a.result : a.result - b.result));
  for (const result of order.slice(0, Math.max(0, count))) Object.assign(result, { active: false, discarded: true });
}

/** Throws another die for each result that matches, and for the new ones too if `again`. */
function throwMore(term, matches, mark, again) {
  const waiting = active(term);
  for (const result of waiting) {
    if (!matches(result.result)) continue;
    if (term.results.length > MOST_RESULTS) throw new Error(`${term.expression} never stops rolling.`);
    Object.assign(result, mark);
    const next = term._throw();
    if (again) waiting.push(next);
  }
}

function count(term, matches, verdict) {
  for (const result of active(term))
    Object.assign(result, { [verdict]: matches(result.result), count: Number(matches(result.result)) });
}

function bound(term, limit) {
  for (const result of active(term)) if (limit(result.result) !== result.result) result.count = limit(result.result);
}

const MODIFIERS = {
  kh: (term, number = 1) => discard(term, active(term).length - number, false),
  kl: (term, number = 1) => discard(term, active(term).length - number, true),
  dl: (term, number = 1) => discard(term, number, false),
  dh: (term, number = 1) => discard(term, number, true),
  r: (term, number = 1, is) => throwMore(term, is(number), { active: false, rerolled: true }, false),
  rr: (term, number = 1, is) => throwMore(term, is(number), { active: false, rerolled: true }, true),
  x: (term, number = term.faces, is) => throwMore(term, is(number), { exploded: true }, true),
  xo: (term, number = term.faces, is) => throwMore(term, is(number), { exploded: true }, false),
  cs: (term, number = term.faces, is) => count(term, is(number), "success"),
  cf: (term, number = 1, is) => count(term, is(number), "failure"),
  min: (term, number) => bound(term, (result) => Math.max(result, number)),
  max: (term, number) => bound(term, (result) => Math.min(result, number)),
};
Object.assign(MODIFIERS, { k: MODIFIERS.kh, d: MODIFIERS.dl });

export const MODIFIER = `(${Object.keys(MODIFIERS)
  .sort((a, b) => b.length - a.length)
  .join("|")})([<>]=?|=)?(\\d+)?`;

export function applyModifiers(term) {
  for (const written of term.modifiers) {
    const [, name, comparison = "=", number] = new RegExp(MODIFIER).exec(written.toLowerCase()) ?? [];
    const is = (target) => (result) => COMPARISONS[comparison](result, target);
    MODIFIERS[name](term, number && Number(number), is);
  }
}

export const valuesOf = (term) => active(term).map(({ result, count: counted = result }) => counted);
