import { say } from "../../actions/cards/wording";
import { draftAround } from "../../actions/world/drafts";
import { t } from "../../foundry/i18n";
import { resistanceTerms, type CheckKind } from "../../rules/checks/checks";
import { SKILL_RULES, skillTerms } from "../../rules/checks/skills";
import type { Character } from "../../rules/creatures/types";
import { ELEMENTS, SKILLS, type Skill } from "../../rules/vocabulary";
import { creatureOf } from "../play/snapshot";
import { act } from "../shared/kit/act";
import type { Click } from "../shared/kit/commands";
import { pips, type Chance } from "../shared/kit/pips";
import { ask } from "../shared/kit/prompts";

const ticked = (answers: object): string[] =>
  Object.entries(answers).flatMap(([name, value]) => (value === true ? [name] : []));

function tickBoxes(actor: string, kind: CheckKind | "skill", subject: string) {
  const draft = draftAround({ actor });
  const boxes = draft.rules.tickBoxes(draft, draft.creature(actor), kind, subject);
  return Object.fromEntries(boxes.map(({ id, label }) => [id, { label: say(label), value: false }]));
}

const modifierQuestion = () => ({ modifier: { label: t("Prompt.Modifier"), value: 0 } });

export async function rollAbility(
  kind: CheckKind,
  actor: Actor.Implementation,
  { value: ability, ask: askFirst }: Pick<Click, "value" | "ask">,
): Promise<unknown> {
  const { uuid } = actor;
  const title = t(kind === "save" ? "Roll.Save" : "Roll.Check", { ability: t(`Ability.${ability}`) });
  if (!askFirst) return act({ action: "check", actor: uuid, kind, ability });
  const wards = ELEMENTS.filter((element) => resistanceTerms(creatureOf(actor), [element]).length).map(
    (element) => [element, t(`Damage.${element}`)] as const,
  );
  const threats = kind === "save" ? [["afraid", t("Prompt.Fear")] as const, ...wards] : [];
  const ticks = Object.fromEntries(
    threats.map(([id, threat]) => [id, { label: t("Prompt.Against", { threat }), value: false }]),
  );
  const answers = await ask(title, t("Action.Roll"), {
    ...modifierQuestion(),
    ...ticks,
    ...tickBoxes(uuid, kind, ability),
  });
  return (
    answers &&
    act({ action: "check", actor: uuid, kind, ability, modifier: answers.modifier, against: ticked(answers) })
  );
}

export async function askSkill(
  { uuid }: Actor.Implementation,
  { value: skill, ask: askFirst }: Pick<Click, "value" | "ask">,
): Promise<unknown> {
  if (!askFirst) return act({ action: "skill", actor: uuid, skill });
  const names = Object.keys(SKILL_RULES[skill as Skill].circumstances ?? {});
  const ticks = Object.fromEntries(names.map((name) => [name, { label: t(`Circumstance.${name}`), value: false }]));
  const answers = await ask(t(`Skill.${skill}`), t("Action.Roll"), {
    ...modifierQuestion(),
    ...ticks,
    ...tickBoxes(uuid, "skill", skill),
  });

  return (
    answers && act({ action: "skill", actor: uuid, skill, modifier: answers.modifier, circumstances: ticked(answers) })
  );
}

export const skillLines = (person: Character): Chance[] =>
  SKILLS.flatMap((id) => {
    const terms = skillTerms(person, id);
    return terms ? [{ action: "rollSkill", value: id, name: t(`Skill.${id}`), ...pips(terms) }] : [];
  });
