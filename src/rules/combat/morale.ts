import { chanceOf, rollChance } from "../checks/skills";
import { bareCondition, has, isOut } from "../creatures/conditions";
import { modifierTerms } from "../creatures/modifiers";
import type { Creature, Monster } from "../creatures/types";
import { die } from "../dice/formula";
import { term, type Term } from "../dice/terms";
import type { Play } from "../engine/play";
import { refuse } from "../refusal";
import { text } from "../text";
import { ATTITUDES, type Attitude } from "../vocabulary";
import { escape } from "./positions";
import { creaturesOn, standing } from "./sides";

export const isMonster = (creature: Creature): creature is Monster => creature.type === "monster";

export const moraleTerms = (monster: Monster): Term[] => [
  term(text("Field.morale"), monster.morale),
  ...modifierTerms(monster, "morale"),
];

/** A charm improves a monster's reaction by one step. */
export const attitudeOf = (monster: Monster): Attitude =>
  ATTITUDES[ATTITUDES.indexOf(monster.attitude) + Number(has(monster, "charmed"))] ?? "friendly";

const BREAKS = ["flee", "surrender"] as const;

function offerToBreak(play: Play, shaken: Monster[]): void {
  if (!shaken.length) return;
  const who = shaken.map(({ id }) => id);
  const offers = BREAKS.map((how) => ({
    group: "morale",
    public: true,
    label: text(`Morale.${how}`),
    request: {
      action: "breakRanks",
      actor: play.table.world.partyId,
      combat: play.table.combat?.id,
      who,
      how,
    } as const,
  }));
  play.cause({ kind: "offer", offers });
}

export async function checkMorale(play: Play): Promise<void> {
  const { creature } = play;
  if (!isMonster(creature)) refuse("Refuse.NotCreature");
  play.headline(text("Field.morale"), "morale:check");
  if (!(await rollChance(play, creature, text("Field.morale"), moraleTerms(creature)))) offerToBreak(play, [creature]);
}

/** One die for the whole side, against each monster's own morale. */
export async function checkSideMorale(play: Play): Promise<void> {
  const monsters = standing(play.table).filter(isMonster);
  const [first] = monsters;
  if (!first) return;
  play.headline(text("Field.morale"), "morale:check");
  const { total } = await play.roll(first, { kind: "plain", label: text("Field.morale"), dice: [die(6)], terms: [] });
  const shaken = monsters.filter((monster) => total > chanceOf(moraleTerms(monster)));
  for (const monster of monsters)
    play.note(monster, text(shaken.includes(monster) ? "Row.Wavers" : "Row.Holds"), {
      tone: shaken.includes(monster) ? "hurt" : "plain",
    });
  offerToBreak(play, shaken);
}

export async function breakRanks(
  play: Play,
  { who, how }: { who: string[]; how: (typeof BREAKS)[number] },
): Promise<void> {
  play.headline(text(`Morale.${how}`), "morale:check");
  for (const monster of creaturesOn(play.table, who).filter((creature) => !isOut(creature))) {
    if (how === "surrender") play.cause({ kind: "afflict", who: monster.id, effect: bareCondition("surrendered") });
    else await escape(play, monster);
    // One that is cornered keeps trying.
    if (!isOut(monster)) play.cause({ kind: "afflict", who: monster.id, effect: bareCondition("afraid", "fightEnd") });
  }
}
