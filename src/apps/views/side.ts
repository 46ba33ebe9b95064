import { explain } from "../../actions/world/wording";
import { t } from "../../foundry/i18n";
import { checkTerms } from "../../rules/checks/checks";
import { skillTerms } from "../../rules/checks/skills";
import { attitudeOf, moraleTerms } from "../../rules/combat/morale";
import { capacityTerms, carried } from "../../rules/creatures/load";
import type { Creature, Monster } from "../../rules/creatures/types";
import { signed, sum } from "../../rules/dice/terms";
import { ABILITIES, SKILLS } from "../../rules/vocabulary";
import { button, gauge, pips, type Group } from "../shared/kit/widgets";

export const abilityTiles = (creature: Creature) =>
  ABILITIES.map((id) => {
    const label = t(`Ability.${id}`);
    const tip = (kind: "check" | "save"): string =>
      t("Sheet.RollHint", {
        roll: t(kind === "save" ? "Roll.Save" : "Roll.Check", { ability: label }),
        bonus: explain(checkTerms(creature, id, kind)),
      });
    return { id, label, value: signed(creature.abilities[id]), checkTip: tip("check"), saveTip: tip("save") };
  });

const skillLines = (creature: Creature) =>
  SKILLS.flatMap((id) => {
    const terms = skillTerms(creature, id);
    return terms ? [{ action: "rollSkill", value: id, name: t(`Skill.${id}`), ...pips(terms) }] : [];
  });

export const defenseGroups = ({ defenses }: Creature): Group[] =>
  Object.entries(defenses)
    .filter(([, types]) => types.length)
    .map(([kind, types]) => ({
      title: t(`Field.${kind}`),
      tags: types.map((type) => ({ text: t(`Damage.${type}`) })),
    }));

const conditionButton = () => button("addCondition", "Action.AddCondition", { quiet: true });

export function characterGroups(creature: Creature): Group[] {
  const capacity = capacityTerms(creature);
  const load = gauge(
    "load",
    { value: carried(creature), max: sum(capacity) },
    explain(capacity, String(sum(capacity))),
  );
  return [
    { title: t("Sheet.Skills"), chances: skillLines(creature) },
    ...defenseGroups(creature),
    {
      gauges: [{ ...load, tone: load.value > load.max ? "hurt" : "load" }],
      buttons: [
        button("rest", "Action.Rest", { tip: t("Sheet.RestHint") }),
        button("rollHitPoints", "Action.RollHitPoints", { quiet: true }),
        conditionButton(),
      ],
    },
  ];
}

export const monsterGroups = (monster: Monster): Group[] => [
  {
    chances: [{ action: "morale", name: t("Field.morale"), ...pips(moraleTerms(monster)) }],
    tags: [{ text: t(`Attitude.${attitudeOf(monster)}`), tip: t("Field.attitude") }],
    buttons: [
      button("rollSave", "Action.RollSave", { value: "con", tip: explain(checkTerms(monster, "con", "save")) }),
      conditionButton(),
    ],
  },
  ...defenseGroups(monster),
];
