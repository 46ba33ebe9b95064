import { seenAs } from "../../actions/cards/wording";
import { draftAround } from "../../actions/world/drafts";
import { isKnown } from "../../actions/world/secrets";
import { asShopper } from "../../apps/play/shopper";
import { actsOf } from "../../apps/shared/kit/act";
import type { Click, Commands } from "../../apps/shared/kit/commands";
import { buttonsOf, type Extension } from "../../apps/shared/kit/extensions";
import { asPrompt, type Entry } from "../../apps/shared/kit/menu";
import { ask, askWords, menu, pick } from "../../apps/shared/kit/prompts";
import { chips, gauge, type Button, type RowView, type Section } from "../../apps/shared/kit/widgets";
import { actorAt } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { isReferee } from "../../foundry/referee";
import { PARTY_UUID } from "../../foundry/system";
import { standing } from "../../rules/combat/sides";
import { isPerson, type Creature } from "../../rules/creatures/types";
import type { Draft } from "../../rules/engine/draft";
import { peopleOn } from "../../rules/retainers/employment";
import { SKILLS } from "../../rules/vocabulary";
import { memberData } from "./fields";
import { teamInFight } from "./manoeuvres";
import type { actions } from "./rules";
import { AWARDS, featsOwed, hasFeat, teamLevel, teamOn, xpForTeamLevel } from "./team";
import { FEATS, ROLES, TACTICS, type Feat } from "./vocabulary";

const request = actsOf<typeof actions>();

const ownButton = buttonsOf<typeof commands>("teamwork");

async function intimidate(draft: Draft): Promise<unknown> {
  const foes = standing(draft).filter((creature) => creature.side === "foe" && isKnown(creature));
  const ticks = Object.fromEntries(
    foes.map(({ id }, index) => [`foe${index}`, { label: seenAs(id).name, value: false }]),
  );
  const answers = await ask(t("Team.Feat.fearsomeRoster"), t("Action.Roll"), ticks, t("Team.FeatHint.fearsomeRoster"));
  return (
    answers &&
    request("fearsomeRoster", PARTY_UUID, {
      targets: foes.filter((_, index) => answers[`foe${index}`]).map(({ id }) => id),
    })
  );
}

const forAPoint = (draft: Draft, entry: Entry): Entry => ({
  ...entry,
  note: t("Team.OnePoint"),
  wary: true,
  dim: teamOn(draft).points < 1,
});

const featEntry = (
  draft: Draft,
  feat: Feat & keyof typeof actions,
  run = (): unknown => request(feat, PARTY_UUID, {}),
): Entry[] =>
  hasFeat(draft, feat)
    ? [forAPoint(draft, { id: feat, label: t(`Team.Feat.${feat}`), hint: t(`Team.FeatHint.${feat}`), run })]
    : [];

const fightEntries = (draft: Draft, member: string): Entry[] => [
  forAPoint(draft, {
    id: "Team.Attack",
    label: t("Team.Attack"),
    hint: t("Team.AttackHint"),
    uses: "action",
    run: () => request("callTeamworkAttack", member, {}),
  }),
  ...TACTICS.map((tactic) =>
    forAPoint(draft, {
      id: tactic,
      label: t(`Team.Tactic.${tactic}`),
      hint: t(`Team.TacticHint.${tactic}`),
      run: () => request("formUp", PARTY_UUID, { tactic }),
    }),
  ),
  ...featEntry(draft, "gloryOfBattle"),
  ...featEntry(draft, "fearsomeRoster", () => intimidate(draft)),
  ...featEntry(draft, "emergencyRetreat"),
  ...featEntry(draft, "cheatDeath"),
];

function sections(draft: Draft): Section[] {
  const team = teamOn(draft);
  const level = teamLevel(team);
  const open = (name: keyof typeof commands, key: string, more?: Partial<Button>): Button =>
    ownButton(name, key, { quiet: true, ...more });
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
    ...(draft.combat ? [open("teamMove", "Team.InBattle")] : []),
    ...(team.feats.includes("weRule") ? [open("buyHeadquarters", "Team.BuyHeadquarters")] : []),
    ...(isReferee() ? [open("awardTeamXP", "Team.AwardXP"), open("awardTeamPoint", "Team.AwardPoint")] : []),
  ];
  const roles = peopleOn(draft)
    .filter((person) => person.type === "character" && isKnown(person))
    .map((person) => ({ ...person, ...memberData.of(person) }))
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
  return chosen && request("chooseRole", key, { role: chosen.role });
}

async function buyHeadquarters(): Promise<unknown> {
  const title = t("Team.BuyHeadquarters");
  const name = await askWords(title, t("Field.name"));
  const old = teamOn(draftAround({ actor: PARTY_UUID })).headquarters;
  const keep = old ? { keepOld: { label: t("Team.KeepOld", { name: old }), value: false } } : undefined;
  const answers =
    name &&
    (await ask(title, t("Action.Buy"), { price: { id: "Field.price", label: t("Field.price"), value: 0 }, ...keep }));
  return answers && request("buyHeadquarters", PARTY_UUID, { name, ...answers });
}

const commands = {
  chooseRole,
  buyHeadquarters,
  chooseFeat: (_party, { key }) => request("chooseFeat", PARTY_UUID, { feat: key }),
  awardTeamPoint: () => request("awardTeam", PARTY_UUID, { points: 1 }),
  awardTeamXP: () =>
    menu(
      t("Team.AwardXP"),
      Object.entries(AWARDS).map(([name, xp]) => ({
        label: t(`Team.Award.${name}`),
        note: String(xp),
        run: () => request("awardTeam", PARTY_UUID, { xp }),
      })),
    ),
  teamMove: asShopper((member) =>
    menu(t("Team.InBattle"), asPrompt(fightEntries(draftAround({ actor: PARTY_UUID }), member))),
  ),
  assist: asShopper((member) =>
    menu(
      t("Team.Assist"),
      SKILLS.map((skill) => ({ label: t(`Skill.${skill}`), run: () => request("assist", member, { skill }) })),
    ),
  ),
} satisfies Commands<Actor.Implementation>;

export const extension: Extension = {
  partyPage: sections,
  status: (draft) => t("Team.Status", { points: teamOn(draft).points }),
  battle: (draft, creature: Creature) =>
    isPerson(creature)
      ? { commands: [{ id: "Tab.team", label: t("Tab.team"), list: fightEntries(draft, creature.id) }] }
      : {},
  lastResorts: (draft) => (teamInFight(draft).length ? [] : featEntry(draft, "cheatDeath")),

  commands,
};
