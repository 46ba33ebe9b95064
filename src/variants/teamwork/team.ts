import { modifiersOf } from "../../rules/creatures/lasting-effects";
import { isPerson, type Creature, type Party } from "../../rules/creatures/types";
import type { ActionContext } from "../../rules/engine/context";
import type { Draft } from "../../rules/engine/draft";
import { changesOf, requestsOf } from "../../rules/engine/optional";
import { MAX_AMOUNT } from "../../rules/money";
import { partyOn } from "../../rules/party/place";
import { refuse } from "../../rules/refusal";
import { peopleOn } from "../../rules/retainers/employment";
import { mention, text } from "../../rules/text";
import { isOneOf, type Stat } from "../../rules/vocabulary";
import { memberData, teamData } from "./fields";
import type { actions, changes } from "./rules";
import { FEATS, ROLES, type Feat, type Role } from "./vocabulary";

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

export type Team = ReturnType<typeof teamData.of>;

export const teamChange = changesOf<typeof changes>();
export const teamRequest = requestsOf<typeof actions>();

export const teamOn = (draft: Draft): Team => teamData.of(partyOn(draft));

export const xpForTeamLevel = (level: number): number => 250 * level * (level - 1);

export const teamLevel = ({ xp }: Team): number => Math.floor((1 + Math.sqrt(1 + xp / 62.5)) / 2);

export const featsOwed = (team: Team): number => Math.min(teamLevel(team) - 1, FEATS.length) - team.feats.length;

export const hasFeat = (draft: Draft, feat: Feat): boolean => teamOn(draft).feats.includes(feat);

export function changeTeam(draft: Draft, change: { xp?: number; points?: number; set?: Partial<Team> }): void {
  const team = { ...teamOn(draft), ...change.set };
  const points = team.points + (change.points ?? 0);
  draft.require(points >= 0, "Refuse.NoTeamPoints", { needed: -(change.points ?? 0), points: team.points });
  teamData.set(partyOn(draft), { ...team, points: Math.max(0, points), xp: team.xp + (change.xp ?? 0) });
}

export function requirePoint(draft: Draft): void {
  draft.require(teamOn(draft).points > 0, "Refuse.NoTeamPoints", { needed: 1, points: 0 });
}

export function spendPoints(context: ActionContext, points: number, feat?: Feat): void {
  if (feat) {
    context.draft.require(hasFeat(context.draft, feat), "Refuse.NoFeat", { feat: text(`Team.Feat.${feat}`) });
    context.headline(text(`Team.Feat.${feat}`), "type:party");
  }
  if (!points) return;
  context.remark(text("Team.Cost", { points }));
  context.now(teamChange("changeTeam", { points: -points }));
}

export function awardTeam(context: ActionContext, { xp = 0, points = 0 }: { xp?: number; points?: number }): void {
  if (![xp, points].every((amount) => Number.isInteger(amount) && amount >= 0 && amount <= MAX_AMOUNT))
    refuse("Refuse.BadAmount", { value: String(xp || points), max: MAX_AMOUNT });
  context.headline(text("Pool.team"), "type:party");
  context.now(teamChange("changeTeam", { xp, points }));
  context.note(partyOn(context.draft), text(points ? "Team.Points" : "Team.XP"), {
    amount: points || xp,
    tone: "gold",
  });
  if (featsOwed(teamOn(context.draft)) > 0)
    context.note(partyOn(context.draft), text("Team.FeatOwed"), { tone: "heal" });
}

export function learnFeat(draft: Draft, { feat }: { feat: Feat }): void {
  const team = teamOn(draft);
  if (team.feats.includes(feat)) refuse("Refuse.Duplicate");
  draft.require(featsOwed(team) > 0, "Refuse.NoFeatOwed");
  teamData.set(partyOn(draft), { feats: [...team.feats, feat] });
}

export function chooseFeat(context: ActionContext, { feat }: { feat: string }): void {
  if (!isOneOf(FEATS, feat)) refuse("Refuse.Unknown", { value: feat, choices: FEATS.join(", ") });
  context.headline(text(`Team.Feat.${feat}`), "type:party");
  context.now(teamChange("learnFeat", { feat }));
}

/** One role each, no two alike, and never changed during a battle. */
export function giveRole(draft: Draft, { who, role }: { who: string; role: Role | "" }): void {
  const person = draft.person(who);
  if (person.type !== "character") refuse("Refuse.NotCharacter");
  draft.require(!draft.combat, "Refuse.InCombat");
  const holder = peopleOn(draft).find((other) => role && other !== person && memberData.of(other).role === role);
  if (holder) refuse("Refuse.RoleTaken", { name: mention(holder), role: text(`Team.Role.${role}`) });
  memberData.set(person, { role });
  draft.report(person, text(role ? `Team.Role.${role}` : "Sheet.None"));
}

export function chooseRole(context: ActionContext, { role }: { role: string }): void {
  if (role !== "" && !isOneOf(ROLES, role)) refuse("Refuse.Unknown", { value: role, choices: ROLES.join(", ") });
  context.headline(text("Field.role"), "type:party");
  context.now(teamChange("giveRole", { who: context.actor.id, role }));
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
  const feats = teamData
    .of(party() ?? {})
    .feats.flatMap((feat) =>
      feat in FEAT_BONUSES
        ? [{ label: text(`Team.Feat.${feat}`), modifiers: modifiersOf(FEAT_BONUSES[feat] ?? {}) }]
        : [],
    );
  const { role } = memberData.of(creature);
  return role ? [{ label: text(`Team.Role.${role}`), modifiers: modifiersOf(ROLE_BONUSES[role]) }, ...feats] : feats;
}
