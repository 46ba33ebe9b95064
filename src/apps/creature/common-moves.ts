// Defend, Study, Steal and Something else.
import { t } from "../../foundry/i18n";
import { iconPath } from "../../foundry/system";
import { checkTerms } from "../../rules/checks/checks";
import { chanceOf, skillTerms } from "../../rules/checks/skills";
import { meleeWeaponOf } from "../../rules/combat/reactions";
import { isBeast, type Creature } from "../../rules/creatures/types";
import { signed, sum } from "../../rules/dice/terms";
import type { Draft } from "../../rules/engine/draft";
import { innateSpell } from "../../rules/items/blanks";
import { ABILITIES, SKILLS } from "../../rules/vocabulary";
import { act } from "../shared/kit/act";
import { entry, type Entry } from "../shared/kit/menu";
import { ask, askWords, pick } from "../shared/kit/prompts";

export const STEAL = "Skill.steal";

const askModifier = async (title: string, asks?: boolean): Promise<{ modifier?: number } | null> =>
  asks ? ask(title, t("Action.Roll"), { modifier: { label: t("Prompt.Modifier"), value: 0 } }) : {};

const inSix = (creature: Creature, skill: (typeof SKILLS)[number]): string =>
  t("Sheet.InSix", { chance: chanceOf(skillTerms(creature, skill)) });

async function askAttempt(creature: Creature, asks?: boolean): Promise<unknown> {
  const words = await askWords(t("Action.Attempt"), t("Prompt.Attempt"));
  const chosen =
    words &&
    (await pick(t("Prompt.AttemptRoll"), [
      ...ABILITIES.map((roll) => ({
        roll,
        label: t("Roll.Check", { ability: t(`Ability.${roll}`) }),
        note: signed(sum(checkTerms(creature, roll, "check"))),
      })),
      ...SKILLS.filter((skill) => skillTerms(creature, skill)).map((roll) => ({
        roll,
        label: t(`Skill.${roll}`),
        img: iconPath(`skill:${roll}`),
        note: inSix(creature, roll),
      })),
    ]));
  const asked = chosen && (await askModifier(words, asks));
  return asked && act({ action: "attempt", actor: creature.id, words, roll: chosen.roll, ...asked });
}

export const defending = ({ combat }: Draft, { id: actor, type }: Creature): Entry[] =>
  combat && type !== "summon"
    ? [
        entry("Action.Defend", {
          uses: "action",
          wary: true,
          hint: t("Battle.DefendHint"),
          run: () => act({ action: "defend", actor }),
        }),
      ]
    : [];

export function commonMoves({ combat }: Draft, creature: Creature): Entry[] {
  if (!combat || isBeast(creature)) return [];
  const aimed = (
    action: "study" | "steal",
    key: string,
    hint: string,
    item: NonNullable<Entry["aim"]>["item"],
  ): Entry =>
    entry(key, {
      uses: "action",
      hint,
      aim: { item: { ...item, name: t(key) } },
      async run([to = ""], asks) {
        const asked = await askModifier(t(key), asks);
        return asked && act({ action, actor: creature.id, to, ...asked });
      },
    });
  const bonus = signed(sum(checkTerms(creature, "int", "check")));
  return [
    aimed("study", "Action.Study", t("Battle.StudyHint", { bonus }), innateSpell("study", "", "", { target: "foe" })),
    ...(skillTerms(creature, "steal")
      ? [aimed("steal", STEAL, t("Battle.StealHint", { chance: inSix(creature, "steal") }), meleeWeaponOf(creature))]
      : []),
    entry("Action.Attempt", {
      uses: "action",
      hint: t("Battle.AttemptHint"),
      run: (_targets, asks) => askAttempt(creature, asks),
    }),
  ];
}
