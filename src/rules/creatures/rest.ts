import { die } from "../dice/formula";
import type { Play } from "../engine/play";
import { mention, text } from "../text";
import { has } from "./conditions";
import { abilityTerm } from "./modifiers";
import type { Creature } from "./types";

/** A night's sleep: one hit die + CON, and whatever mana the magic rules give back. */
export async function sleep(play: Play, creature: Creature): Promise<void> {
  const { total } = await play.roll(creature, {
    kind: "plain",
    label: text("Roll.Healing"),
    dice: [die(creature.hitDie)],
    terms: [abilityTerm(creature, "con")],
  });
  play.cause({ kind: "stopSustaining", who: creature.id });
  play.cause({ kind: "leaveFight", who: creature.id });
  play.cause({ kind: "heal", who: creature.id, amount: Math.max(1, total) });
  if (play.rules.magic.sleepRestores && creature.mana.max > 0) play.cause({ kind: "refillMana", who: creature.id });
}

export async function rest(play: Play): Promise<void> {
  const { creature, table } = play;
  table.require(!has(creature, "dead"), "Refuse.Unable", {
    name: mention(creature),
    condition: text("Condition.dead"),
  });
  table.require(!table.combat, "Refuse.InCombat");
  play.headline(text("Action.Rest"));
  await sleep(play, creature);
}
