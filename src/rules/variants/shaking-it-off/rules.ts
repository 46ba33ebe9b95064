import { passes } from "../../checks/checks";
import { has } from "../../creatures/conditions";
import { heal } from "../../creatures/health";
import { isPerson, type Character } from "../../creatures/types";
import { action } from "../../engine/action";
import type { Play } from "../../engine/play";
import type { Table } from "../../engine/table";
import { extend, type RuleSet } from "../../rule-set";
import { mention, text } from "../../text";

declare module "../../creatures/types" {
  interface Character {
    /** Hit points lost since the last five minutes' rest. */
    unshaken?: number;
    pastZero?: number;
  }
}

const REST_MINUTES = 5;

const limitOf = ({ hitDie, level, abilities }: Character): number =>
  Math.max(0, Math.floor((hitDie * Math.max(1, level)) / 2) + abilities.con);

const freshDamage = ({ unshaken = 0, hp }: Character): number => Math.min(unshaken, Math.max(0, hp.max - hp.value));

const pastZeroOf = ({ pastZero = 0, hp }: Character): number => (hp.value ? 0 : pastZero);

/** The hit points that a rest would bring back, once any damage past 0 is made good. */
export const recoverable = (person: Character): number =>
  Math.max(0, Math.min(limitOf(person), freshDamage(person) + pastZeroOf(person)) - pastZeroOf(person));

function shake(table: Table, { who }: { who: string }): void {
  const person = table.person(who);
  heal(table, { who, amount: recoverable(person) });
  person.unshaken = 0;
}

/** Five minutes' rest. For someone unconscious it is one minute's CON save. */
async function shakeItOff(play: Play): Promise<void> {
  const { table } = play;
  const person = table.person(play.actor.id);
  table.require(!table.combat, "Refuse.InCombat");
  table.require(!has(person, "dead") && recoverable(person) > 0, "Shake.Nothing", { name: mention(person) });
  play.headline(text("Shake.Action"), "time:sleep");
  play.takes = { minutes: REST_MINUTES };
  if (!has(person, "unconscious") || (await passes(play, person, "con", "save")))
    play.pay({ kind: "optional", name: "shake", detail: { who: person.id } });
}

export const ruleSet: RuleSet = (base) =>
  extend(base, {
    onWound(creature, amount) {
      if (!isPerson(creature)) return false;
      const { hp } = creature;
      const lost = Math.min(amount, hp.value);
      Object.assign(creature, {
        unshaken: freshDamage(creature) + lost,
        pastZero: pastZeroOf(creature) + amount - lost,
      });
      return recoverable({ ...creature, hp: { ...hp, value: hp.value - lost } }) > 0;
    },
    onHeal(creature, gained) {
      if (isPerson(creature)) creature.unshaken = Math.max(0, (creature.unshaken ?? 0) - gained);
    },
    actions: { shakeItOff: { ...action("owner", shakeItOff), whileUnconscious: true } },
    changes: { shake },
  });
