import { term } from "../dice/terms";
import type { Rules } from "../rule-set";
import { isGoods } from "./types";

/** A tick box for each carried item that may help with this roll. */
export const aidsFor: Rules["tickBoxes"] = (_draft, creature, kind, subject) => {
  const stat = { check: `${subject}Check`, save: "save", skill: subject }[kind];
  return creature.items
    .filter(isGoods)
    .filter(({ broken, quantity }) => !broken && quantity > 0)
    .flatMap(({ id, name, aids = [] }) =>
      aids.filter((aid) => aid.stat === stat).map(({ value }) => ({ id, ...term(name, value) })),
    );
};
