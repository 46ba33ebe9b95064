import { MAX_AMOUNT } from "../../money";
import { modifiersOf } from "../../creatures/effects";
import { isPerson, type Creature, type Party } from "../../creatures/types";
import type { Play } from "../../engine/play";
import type { Table } from "../../engine/table";
import { partyOn } from "../../party/place";
import { refuse } from "../../refusal";
import { peopleOn } from "../../retainers/employment";
import { mention, text } from "../../text";
import { isOneOf, type Stat } from "../../vocabulary";
import { FEATS, ROLES, type Feat, type Role, type Team } from "./vocabulary";

export const AWARDS = {
  veryEasy: 0,
  easy: 5,
  average: 50,
  tough: 100,
  challenging: 500,
  formidable: 800,
  heroic: 1000,
  nearlyImpossible: 5000,
};

export const teamOn = (table: Table): Team => partyOn(table).team ?? refuse("Refuse.RuleSetOff");

export const xpForTeamLevel = (level: number): number => 250 * level * (level - 1);

export const teamLevel = ({ xp }: Team): number => Math.floor((1 + Math.sqrt(1 + xp / 62.5)) / 2);

export const featsOwed = (team: Team): number => Math.min(teamLevel(team) - 1, FEATS.length) - team.feats.length;

export const hasFeat = (table: Table, feat: Feat): boolean => teamOn(table).feats.includes(feat);

export function changeTeam(table: Table, change: { xp?: number; points?: number; set?: Partial<Team> }): void {
  const team = Object.assign(teamOn(table), change.set);
  const points = team.points + (change.points ?? 0);
  table.require(points >= 0, "Refuse.NoTeamPoints", { needed: -(change.points ?? 0), points: team.points });
  team.points = Math.max(0, points);
  team.xp += change.xp ?? 0;
}

export function spendPoints(play: Play, points: number, feat?: Feat): void {
  if (feat) {
    play.table.require(hasFeat(play.table, feat), "Refuse.NoFeat", { feat: text(`Team.Feat.${feat}`) });
    play.headline(text(`Team.Feat.${feat}`), "type:party");
  }
  if (!points) return;
  play.remark(text("Team.Cost", { points }));
  play.pay({ kind: "optional", name: "changeTeam", detail: { points: -points } });
}

export function awardTeam(play: Play, { xp = 0, points = 0 }: { xp?: number; points?: number }): void {
  if (![xp, points].every((amount) => Number.isInteger(amount) && amount >= 0 && amount <= MAX_AMOUNT))
    refuse("Refuse.BadAmount", { value: String(xp || points), max: MAX_AMOUNT });
  play.headline(text("Pool.team"), "type:party");
  play.pay({ kind: "optional", name: "changeTeam", detail: { xp, points } });
  play.note(partyOn(play.table), text(points ? "Team.Points" : "Team.XP"), { amount: points || xp, tone: "gold" });
  if (featsOwed(teamOn(play.table)) > 0) play.note(partyOn(play.table), text("Team.FeatOwed"), { tone: "heal" });
}

export function learnFeat(table: Table, { feat }: { feat: Feat }): void {
  const team = teamOn(table);
  if (team.feats.includes(feat)) refuse("Refuse.Duplicate");
  table.require(featsOwed(team) > 0, "Refuse.NoFeatOwed");
  team.feats = [...team.feats, feat];
}

export function chooseFeat(play: Play, { feat }: { feat: string }): void {
  if (!isOneOf(FEATS, feat)) refuse("Refuse.Unknown", { value: feat, choices: FEATS.join(", ") });
  play.headline(text(`Team.Feat.${feat}`), "type:party");
  play.pay({ kind: "optional", name: "learnFeat", detail: { feat } });
}

/** One role each, no two alike, and never changed during a battle. */
export function giveRole(table: Table, { who, role }: { who: string; role: Role | "" }): void {
  const person = table.person(who);
  if (person.type !== "character") refuse("Refuse.NotCharacter");
  table.require(!table.combat, "Refuse.InCombat");
  const holder = peopleOn(table).find((other) => role && other !== person && other.role === role);
  if (holder) refuse("Refuse.RoleTaken", { name: mention(holder), role: text(`Team.Role.${role}`) });
  person.role = role;
  table.report(person, text(role ? `Team.Role.${role}` : "Sheet.None"));
}

export function chooseRole(play: Play, { role }: { role: string }): void {
  if (role !== "" && !isOneOf(ROLES, role)) refuse("Refuse.Unknown", { value: role, choices: ROLES.join(", ") });
  play.headline(text("Field.role"), "type:party");
  play.pay({ kind: "optional", name: "giveRole", detail: { who: play.actor.id, role } });
}

const ROLE_BONUSES: Record<Role, Partial<Record<Stat, number>>> = {
  ace: { attack: 2 },
  cannonball: { initiative: 2 },
  mediator: { chaCheck: 2, reaction: 2 },
  medic: { healing: 2 },
  scout: { pace: 1 },
  striker: { damage: 2 },
  wall: { ac: 2 },
};

const FEAT_BONUSES: Partial<Record<Feat, Partial<Record<Stat, number>>>> = {
  rumorResearch: { search: 1 },
  unionized: { craft: 1 },
};

/** Team benefits reach characters and retainers, but not summons. */
export function teamPerks(creature: Creature, party: () => Party | undefined): NonNullable<Creature["perks"]> {
  if (!isPerson(creature)) return [];
  const feats = (party()?.team?.feats ?? []).flatMap((feat) =>
    feat in FEAT_BONUSES
      ? [{ label: text(`Team.Feat.${feat}`), modifiers: modifiersOf(FEAT_BONUSES[feat] ?? {}) }]
      : [],
  );
  const { role } = creature;
  return role ? [{ label: text(`Team.Role.${role}`), modifiers: modifiersOf(ROLE_BONUSES[role]) }, ...feats] : feats;
}
