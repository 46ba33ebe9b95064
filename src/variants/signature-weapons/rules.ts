import { classOf } from "../../rules/creatures/class-of";
import type { Creature } from "../../rules/creatures/types";
import { die } from "../../rules/dice/formula";
import { action } from "../../rules/engine/action";
import type { ActionContext } from "../../rules/engine/context";
import type { Draft } from "../../rules/engine/draft";
import { changesOf } from "../../rules/engine/optional";
import type { Weapon } from "../../rules/items/types";
import { refuse } from "../../rules/refusal";
import { extend, type RuleSet } from "../../rules/rule-set";
import { mention, text, type Label } from "../../rules/text";
import { chosenFamily, classData, weaponData } from "./fields";

export const FAMILIES = ["axe", "bow", "crossbow", "dagger", "mace", "spear", "war-hammer"];
const RESERVED = "sword";
const UNARMED = "unarmed";

/** The forge's names for families that have another. */
const SYNONYMS = new Map([
  ["hammer", "war-hammer"],
  ["warhammer", "war-hammer"],
  ["knife", "dagger"],
  ["battlegloves", "battle-gloves"],
]);
const OF_THE_FORGE = ["battle-gloves", "claw", "shield", "staff", "whip", "ballista", "cannon", "catapult", "ram"];

/** Families are typed by hand, so "War hammer" is "war-hammer". */
export function familyKey(family = ""): string {
  const key = family.trim().toLowerCase().replace(/\s+/g, "-");
  return SYNONYMS.get(key) ?? key;
}

export const familyLabel = (family: string): Label =>
  [...FAMILIES, ...OF_THE_FORGE, RESERVED, UNARMED].includes(family)
    ? text(`Family.${family}`)
    : family.replaceAll("-", " ").replace(/^./u, (first) => first.toUpperCase());

export const classRules = (creature: Creature) => classData.of(classOf(creature) ?? {});

export const signatureOf = (creature: Creature): string =>
  creature.type === "character"
    ? familyKey(classRules(creature).signature) || familyKey(chosenFamily.of(creature).signature)
    : "";

export const mayChoose = (creature: Creature, family: string): boolean =>
  !classRules(creature).signature &&
  family !== RESERVED &&
  (family !== UNARMED || classRules(creature).unarmedSignature);

function hasAdvantage(attacker: Creature, weapon: Weapon, strike: number): boolean {
  const family = weapon.properties.includes("unarmed") ? UNARMED : familyKey(weaponData.of(weapon).family);
  return family !== "" && family === signatureOf(attacker) && (family !== UNARMED || strike === 0);
}

/** With no family named, 1d7 picks one. */
async function chooseSignature(context: ActionContext, order: { family?: string }): Promise<void> {
  const { creature } = context;
  const label = text("Field.signature");
  const roll = () => context.roll(creature, { kind: "plain", label, dice: [die(FAMILIES.length)], terms: [] });
  const family = familyKey(order.family ?? FAMILIES[(await roll()).total - 1]);
  context.draft.require(mayChoose(creature, family), "Refuse.Signature", {
    name: mention(creature),
    family: familyLabel(family),
  });
  context.headline(label);
  context.now(change("setSignature", { who: creature.id, family }));
}

function setSignature(draft: Draft, { who, family }: { who: string; family: string }): void {
  const creature = draft.creature(who);
  if (creature.type !== "character") refuse("Refuse.NotCharacter");
  chosenFamily.set(creature, { signature: family });
  draft.report(creature, familyLabel(family));
}

export const actions = { chooseSignature: action("owner", chooseSignature) };

const changes = { setSignature };
const change = changesOf<typeof changes>();

export const ruleSet: RuleSet = (base) =>
  extend(base, {
    hasAdvantage,
    actions,
    changes,
  });
