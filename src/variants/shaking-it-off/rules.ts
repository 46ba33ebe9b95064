import { passes } from "../../rules/checks/checks";
import { has } from "../../rules/creatures/conditions";
import { heal } from "../../rules/creatures/health";
import { isPerson, type Character } from "../../rules/creatures/types";
import { action } from "../../rules/engine/action";
import type { ActionContext } from "../../rules/engine/context";
import type { Draft } from "../../rules/engine/draft";
import { changesOf } from "../../rules/engine/optional";
import { extend, type RuleSet } from "../../rules/rule-set";
import { mention, text } from "../../rules/text";
import { wounds } from "./fields";

const REST_MINUTES = 5;

const limitOf = ({ hitDie, level, abilities }: Character): number =>
  Math.max(0, Math.floor((hitDie * Math.max(1, level)) / 2) + abilities.con);

const freshDamage = (person: Character): number =>
  Math.min(wounds.of(person).unshaken, Math.max(0, person.hp.max - person.hp.value));
const pastZeroOf = (person: Character): number => (person.hp.value ? 0 : wounds.of(person).pastZero);

/** The hit points that a rest would bring back, once any damage past 0 is made good. */
export const recoverable = (person: Character): number =>
  Math.max(0, Math.min(limitOf(person), freshDamage(person) + pastZeroOf(person)) - pastZeroOf(person));

function shake(draft: Draft, { who }: { who: string }): void {
  const person = draft.person(who);
  heal(draft, { who, amount: recoverable(person) });
  wounds.set(person, { unshaken: 0 });
}

/** Five minutes' rest. For someone unconscious it is one minute's CON save. */
async function shakeItOff(context: ActionContext): Promise<void> {
  const { draft } = context;
  const person = draft.person(context.actor.id);
  draft.require(!draft.combat, "Refuse.InCombat");
  draft.require(!has(person, "dead") && recoverable(person) > 0, "Shake.Nothing", { name: mention(person) });
  context.headline(text("Shake.Action"), "time:sleep");
  context.takes = { minutes: REST_MINUTES };
  if (!has(person, "unconscious") || (await passes(context, person, "con", "save")))
    context.now(change("shake", { who: person.id }));
}

export const actions = { shakeItOff: action("owner", shakeItOff, { even: "unconscious" }) };

const changes = { shake };
const change = changesOf<typeof changes>();

export const ruleSet: RuleSet = (base) =>
  extend(base, {
    onWound(creature, amount) {
      if (!isPerson(creature)) return false;
      const { hp } = creature;
      const lost = Math.min(amount, hp.value);
      wounds.set(creature, {
        unshaken: freshDamage(creature) + lost,
        pastZero: pastZeroOf(creature) + amount - lost,
      });
      return recoverable({ ...creature, hp: { ...hp, value: hp.value - lost } }) > 0;
    },
    onHeal(creature, gained) {
      if (isPerson(creature)) wounds.set(creature, { unshaken: Math.max(0, wounds.of(creature).unshaken - gained) });
    },
    actions,
    changes,
  });
