import { classItems } from "../creation/blueprint";
// What a level or another class would make of a hero.
import { chanceOf, skillTerms } from "../checks/skills";
import { attackTerms, strikesOf } from "../combat/weapon-numbers";
import { isMissile } from "../combat/weapon-traits";
import { sum } from "../dice/terms";
import { itemsOf } from "../items/summary";
import { isGrantable, type Grantable } from "../items/types";
import type { Rules } from "../rule-set";
import { sameValue } from "../schema/values";
import { text, type Label } from "../text";
import { SKILLS, type Stat } from "../vocabulary";
import { CLASSLESS, classOf } from "./class-of";
import { keptAs, titleOf, type ClassGrant } from "./classes";
import { armourTerms, checkLevelTerm, modifierTerms } from "./modifiers";
import type { Character } from "./types";

export function atNextLevel(person: Character): Character {
  return { ...person, level: person.level + 1 };
}

export function asClass(person: Character, grant: ClassGrant): Character {
  const { hitDie, ac } = grant.class;
  const items = [...keptAs(grant.class, person.items), ...classItems(grant)];
  return { ...person, items, hitDie, ac: person.ac + ac - (classOf(person) ?? CLASSLESS).ac };
}

/** A number that a hero goes by, as their sheet writes it. Blank if they have no such thing. */
interface Figure {
  label: Label;
  value: Label;
}

const withSign = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

function figuresOf(rules: Rules, person: Character): Figure[] {
  const figure = (key: string, value: Label | 0 | false): Figure => ({ label: text(key), value: value || "" });
  const dice = (stat: Stat): string => {
    const count = sum(modifierTerms(person, stat));
    return count ? `+${count}d${person.hitDie}` : "";
  };
  const mana = rules.magic.maxMana(person);
  const { con } = person.abilities;
  const attacks = itemsOf(person, "weapon").map((weapon) => {
    const strikes = strikesOf(person, weapon);
    const bonus = withSign(sum(attackTerms(rules, person, weapon, isMissile(weapon))));
    return {
      label: weapon.name,
      value: text(strikes > 1 ? "Growth.Strikes" : "Chip.ToHit", { count: strikes, bonus }),
    };
  });
  const skills = SKILLS.map((skill) => {
    const terms = skillTerms(person, skill);
    return figure(`Skill.${skill}`, terms ? text("Sheet.InSix", { chance: chanceOf(terms) }) : "");
  });
  return [
    figure("Growth.Title", titleOf(person)),
    figure("Field.hitDice", `${Math.max(1, person.level)}d${person.hitDie}${con ? withSign(con) : ""}`),
    figure("Field.ac", String(sum(armourTerms(person)))),
    { label: rules.magic.poolName, value: mana ? String(mana) : "" },
    figure("Growth.Checks", withSign(checkLevelTerm(person).value)),
    ...attacks,
    figure("Stat.surpriseDice", dice("surpriseDice")),
    figure("Stat.leapDice", dice("leapDice")),
    ...skills,
  ];
}

export interface Growth {
  label: Label;
  from: Label;
  to: Label;
}

/** The numbers that differ between two states of one hero. */
export function growthBetween(rules: Rules, before: Character, after: Character): Growth[] {
  const earlier = figuresOf(rules, before);
  return figuresOf(rules, after).flatMap(({ label, value: to }, place) => {
    const from = earlier[place]?.value ?? "";
    return sameValue(from, to) ? [] : { label, from, to };
  });
}

/** The features, powers and techniques that one has and the other hasn't. */
export const traitsBeyond = (person: Character, other: Character): Grantable[] =>
  person.items.filter(isGrantable).filter(({ name }) => !other.items.some((item) => item.name === name));
