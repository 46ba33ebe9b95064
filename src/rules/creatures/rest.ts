import { die } from "../dice/formula";
import type { Play } from "../engine/play";
import { useSupply } from "../party/supplies";
import { text } from "../text";
import { abilityTerm } from "./modifiers";
import type { Creature, Keeper } from "./types";

/** A night's sleep: whatever mana the magic rules give back, and one hit die + CON. Outside town the healing takes a ration. */
export async function sleep(play: Play, creature: Creature, larders: Keeper[]): Promise<void> {
  const who = creature.id;
  play.pay({ kind: "stopSustaining", who });
  play.pay({ kind: "leaveFight", who });
  if (play.table.place === "town" || useSupply(play, larders, "ration")) {
    const { total } = await play.roll(creature, {
      kind: "plain",
      label: text("Roll.Healing"),
      dice: [die(creature.hitDie)],
      terms: [abilityTerm(creature, "con")],
    });
    play.pay({ kind: "heal", who, amount: Math.max(1, total) });
  } else play.note(creature, text("Row.NoRation"), { tone: "hurt" });
  if (play.rules.magic.sleepRestores && creature.mana.max > 0) play.pay({ kind: "refillMana", who });
  play.pay({ kind: "restPools", who, fully: play.rules.magic.sleepRestores });
  await play.rules.onEvent(play, { moment: "slept", who });
}

export async function rest(play: Play): Promise<void> {
  const { creature, table } = play;

  table.require(!table.combat, "Refuse.InCombat");
  play.headline(text("Action.Rest"), "time:sleep");
  await sleep(play, creature, [creature]);
}
