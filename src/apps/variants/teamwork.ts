import { isKnown } from "../../actions/secrets";
import { seenAs } from "../../actions/wording";
import { tableAround } from "../../actions/world";
import { actorAt } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { PARTY_UUID } from "../../foundry/system";
import { standing } from "../../rules/combat/sides";
import { isPerson, type Creature } from "../../rules/creatures/types";
import type { Table } from "../../rules/engine/table";
import { peopleOn } from "../../rules/retainers/employment";
import { TACTICS, teamInFight } from "../../rules/variants/teamwork/manoeuvres";
import { AWARDS, featsOwed, hasFeat, teamLevel, teamOn, xpForTeamLevel } from "../../rules/variants/teamwork/team";
import { FEATS, ROLES, type Feat } from "../../rules/variants/teamwork/vocabulary";
import { SKILLS } from "../../rules/vocabulary";
import { asPrompt, type Entry } from "../battle/menu";
import { actOptional } from "../kit/act";
import type { Click } from "../kit/dispatch";
import { ask, askWords, menu, pick } from "../kit/prompts";
import { button, gauge, type Button, type RowView, type Section } from "../kit/widgets";
import { asShopper } from "../play/town-commands";
import { chips } from "../views/item-chips";
import type { Extension } from ".";

const forTeam = (name: string, order: object = {}) => actOptional(name, PARTY_UUID, order);

async function intimidate(table: Table): Promise<unknown> {
  const foes = standing(table).filter((creature) => creature.side === "foe" && isKnown(creature));
  const ticks = Object.fromEntries(
    foes.map(({ id }, index) => [`foe${index}`, { label: seenAs(id).name, value: false }]),
  );
  const answers = await ask(t("Team.Feat.fearsomeRoster"), t("Action.Roll"), ticks, t("Team.FeatHint.fearsomeRoster"));
  return (
    answers &&
    forTeam("fearsomeRoster", { targets: foes.filter((_, index) => answers[`foe${index}`]).map(({ id }) => id) })
  );
}

const forAPoint = (entry: Entry): Entry => ({ ...entry, note: t("Team.OnePoint"), wary: true });

const featEntry = (table: Table, feat: Feat, run = (): unknown => forTeam(feat)): Entry[] =>
  hasFeat(table, feat) ? [forAPoint({ label: t(`Team.Feat.${feat}`), hint: t(`Team.FeatHint.${feat}`), run })] : [];

const fightEntries = (table: Table, member: string): Entry[] => [
  forAPoint({
    label: t("Team.Attack"),
    hint: t("Team.AttackHint"),
    uses: "action",
    run: () => actOptional("callTeamworkAttack", member),
  }),
  ...TACTICS.map((tactic) =>
    forAPoint({
      label: t(`Team.Tactic.${tactic}`),
      hint: t(`Team.TacticHint.${tactic}`),
      run: () => forTeam("formUp", { tactic }),
    }),
  ),
  ...featEntry(table, "gloryOfBattle"),
  ...featEntry(table, "fearsomeRoster", () => intimidate(table)),
  ...featEntry(table, "emergencyRetreat"),
  ...featEntry(table, "cheatDeath"),
];

function sections(table: Table): Section[] {
  const team = teamOn(table);
  const level = teamLevel(team);
  const open = (action: string, key: string, more?: Partial<Button>): Button =>
    button(action, key, { anyone: true, quiet: true, ...more });
  const summary: RowView = {
    name: t("Team.Level", { level }),
    chips: chips(
      t("Team.Status", { points: team.points }),
      team.headquarters && t("Team.Headquarters", { name: team.headquarters }),
    ),
    gauges: [gauge("xp", { value: team.xp, max: xpForTeamLevel(level + 1) })],
  };
  const buttons = [
    open("assist", "Team.Assist", { tip: t("Team.AssistHint") }),
    ...(table.combat ? [open("teamMove", "Team.InBattle")] : []),
    ...(team.feats.includes("weRule") ? [open("buyHeadquarters", "Team.BuyHeadquarters")] : []),
    ...(game.user.isGM ? [open("awardTeamXP", "Team.AwardXP"), open("awardTeamPoint", "Team.AwardPoint")] : []),
  ];
  const roles = peopleOn(table)
    .filter((person) => person.type === "character" && isKnown(person))
    .map(({ id, name, img, role }): RowView => ({
      subject: id,
      name,
      img,
      chips: role ? chips(t(`Team.Role.${role}`), t(`Team.RoleHint.${role}`)) : [],
      buttons: actorAt(id)?.isOwner ? [open("chooseRole", "Field.role", { name: `${t("Field.role")}: ${name}` })] : [],
    }));
  const feats = FEATS.filter((feat) => team.feats.includes(feat) || featsOwed(team) > 0).map((feat): RowView => ({
    subject: feat,
    name: t(`Team.Feat.${feat}`),
    chips: chips(t(`Team.FeatHint.${feat}`)),
    buttons: team.feats.includes(feat)
      ? []
      : [open("chooseFeat", "Action.Choose", { name: `${t("Action.Choose")}: ${t(`Team.Feat.${feat}`)}` })],
  }));
  return [
    { rows: [summary], buttons },
    { title: t("Field.feats"), rows: feats, note: t(featsOwed(team) > 0 ? "Team.FeatOwed" : "Team.NextFeat") },
    { title: t("Team.Roles"), rows: roles },
  ];
}

async function chooseRole(_party: unknown, { key }: Click): Promise<unknown> {
  const chosen = await pick(t("Field.role"), [
    ...ROLES.map((role) => ({ role, label: t(`Team.Role.${role}`), note: t(`Team.RoleHint.${role}`) })),
    { role: "", label: t("Sheet.None") },
  ]);
  return chosen && actOptional("chooseRole", key, { role: chosen.role });
}

async function buyHeadquarters(): Promise<unknown> {
  const title = t("Team.BuyHeadquarters");
  const name = await askWords(title, t("Field.name"));
  const old = teamOn(tableAround({ actor: PARTY_UUID })).headquarters;
  const keep = old ? { keepOld: { label: t("Team.KeepOld", { name: old }), value: false } } : undefined;
  const answers =
    name && (await ask(title, t("Action.Buy"), { price: { label: t("Field.price"), value: 0 }, ...keep }));
  return answers && forTeam("buyHeadquarters", { name, ...answers });
}

export const extension: Extension = {
  partyPage: { tab: "team", sections },
  status: (table) => t("Team.Status", { points: teamOn(table).points }),
  battle: (table, creature: Creature) =>
    isPerson(creature) ? { commands: [{ label: t("Tab.team"), list: fightEntries(table, creature.id) }] } : {},
  lastResorts: (table) => (teamInFight(table).length ? [] : featEntry(table, "cheatDeath")),

  commands: {
    chooseRole,
    buyHeadquarters,
    chooseFeat: (_party, { key }) => forTeam("chooseFeat", { feat: key }),
    awardTeamPoint: () => forTeam("awardTeam", { points: 1 }),
    awardTeamXP: () =>
      menu(
        t("Team.AwardXP"),
        Object.entries(AWARDS).map(([name, xp]) => ({
          label: t(`Team.Award.${name}`),
          note: String(xp),
          run: () => forTeam("awardTeam", { xp }),
        })),
      ),
    teamMove: asShopper((member) =>
      menu(t("Team.InBattle"), asPrompt(fightEntries(tableAround({ actor: PARTY_UUID }), member))),
    ),
    assist: asShopper((member) =>
      menu(
        t("Team.Assist"),
        SKILLS.map((skill) => ({ label: t(`Skill.${skill}`), run: () => actOptional("assist", member, { skill }) })),
      ),
    ),
  },
};
