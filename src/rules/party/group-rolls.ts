import { situational } from "../checks/checks";
import { rollChance, SKILL_RULES, skillTerms, sneak, takeDungeonTurn } from "../checks/skills";
import { isMonster } from "../combat/morale";
import { creaturesOn } from "../combat/sides";
import { isOut } from "../creatures/conditions";
import { abilityTerm, modifierTerms } from "../creatures/modifiers";
import { die } from "../dice/formula";
import type { Play } from "../engine/play";
import type { Table } from "../engine/table";
import { mention, text } from "../text";
import type { Attitude, Skill } from "../vocabulary";
import { partyOn } from "./place";
import { livingMembers } from "./time";

/** Everyone who can try rolls apart. */
export async function groupSkill(play: Play, { skill, modifier }: { skill: Skill; modifier?: number }): Promise<void> {
  const label = text(`Skill.${skill}`);
  play.headline(label, `skill:${skill}`);
  if (SKILL_RULES[skill].takesTurn) takeDungeonTurn(play);
  const { table } = play;
  for (const person of livingMembers(table).filter((member) => !isOut(member))) {
    const terms = skillTerms(person, skill);
    const inPlainSight = skill === "stealth" && table.combat && play.rules.field.isEngaged(table, person);
    if (!terms || inPlainSight) continue;
    const passed = await rollChance(play, person, label, [...terms, ...situational(modifier)]);
    play.note(person, text(passed ? "Card.Success" : "Card.Failure"), { tone: passed ? "heal" : "hurt" });
    if (skill === "stealth") sneak(play, person, passed);
  }
}

export const attitudeFor = (total: number): Attitude =>
  total <= 2 ? "attacks" : total <= 5 ? "hostile" : total <= 8 ? "wary" : total <= 11 ? "open" : "friendly";

export function setAttitude(table: Table, { who, attitude }: { who: string; attitude: Attitude }): void {
  const creature = table.creature(who);
  if (isMonster(creature)) creature.attitude = attitude;
}

/** 2d6 + the speaker's CHA, which becomes the reaction of any monsters named. */
export async function rollReaction(
  play: Play,
  { speaker, targets }: { speaker: string; targets: string[] },
): Promise<void> {
  const creature = play.table.creature(speaker);
  const label = text("Field.attitude");
  const terms = [abilityTerm(creature, "cha"), ...modifierTerms(creature, "reaction")];
  const attitude = attitudeFor((await play.roll(creature, { kind: "plain", label, dice: [die(6, 2)], terms })).total);
  play.headline(text(`Attitude.${attitude}`), "condition:charmed");
  play.remark(text("Card.ReactionTo", { name: mention(creature) }));
  for (const monster of creaturesOn(play.table, targets).filter(isMonster))
    play.pay({ kind: "setAttitude", who: monster.id, attitude });
}

/** Each check is 1 in 6. With none asked for, something is met for certain. */
export async function encounter(play: Play, { checks }: { checks: number }): Promise<void> {
  const party = partyOn(play.table);
  const label = text("Party.Encounter");
  play.headline(label, "type:monster");
  const { faces } = checks
    ? await play.roll(party, { kind: "plain", label, dice: [die(6, checks)], terms: [], separate: true })
    : { faces: [1] };
  const met = faces.filter((face) => face === 1).length;
  if (!met) play.note(party, text("Row.AllQuiet"));
  for (let index = 0; index < met; index++) {
    const results = await play.table.world.almanac.draw(party.encounters);
    if (!results.length) play.note(party, text("Row.MeetsSomething"), { tone: "hurt" });
    for (const { name, monster } of results) {
      const count = monster ? Math.max(1, await play.rollQuietly(monster.appearing || "1", name)) : 0;
      play.note(party, monster ? text("Row.Meets", { monster: name, count }) : name, { tone: "hurt" });
      if (monster) play.met.push({ monster: monster.id, count });
    }
  }
}
