import { explain } from "../../actions/wording";
import type { MonsterData } from "../../data/actors/monster";
import { t } from "../../foundry/i18n";
import { checkTerms } from "../../rules/checks/checks";
import { skillTerms } from "../../rules/checks/skills";
import { capacityTerms, carried } from "../../rules/creatures/load";
import type { Creature } from "../../rules/creatures/types";
import { signed, sum, term } from "../../rules/dice/terms";
import { text } from "../../rules/text";
import { ABILITIES, SKILLS } from "../../rules/vocabulary";
import { button, gauge, pips, type RowView } from "../kit/widgets";

const abilityTiles = (creature: Creature) =>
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

export function effectsGroup(creature: Creature) {
  const rows = creature.effects.map(({ id, name, img }): RowView => ({
    subject: id,
    name,
    img,
    buttons: [button("endEffect", "Action.End", { name: `${t("Action.End")}: ${name}` })],
  }));
  return rows.length ? [{ title: t("Sheet.Effects"), rows }] : [];
}

export function defenseGroups({ defenses }: Creature) {
  return Object.entries(defenses)
    .filter(([, types]) => types.length)
    .map(([kind, types]) => ({
      title: t(`Field.${kind}`),
      tags: types.map((type) => ({ text: t(`Damage.${type}`) })),
    }));
}

export function characterSide(creature: Creature) {
  const capacity = capacityTerms(creature);
  const load = gauge(
    "load",
    { value: carried(creature), max: sum(capacity) },
    explain(capacity, String(sum(capacity))),
  );
  return {
    abilities: abilityTiles(creature),
    groups: [
      { title: t("Sheet.Skills"), chances: skillLines(creature) },
      ...effectsGroup(creature),
      ...defenseGroups(creature),
      {
        gauges: [{ ...load, tone: load.value > load.max ? "hurt" : "load" }],
        buttons: [
          button("rest", "Action.Rest", { tip: t("Sheet.RestHint") }),
          button("rollHitPoints", "Action.RollHitPoints", { quiet: true }),
        ],
      },
    ],
  };
}

export function monsterSide(creature: Creature, { morale }: MonsterData) {
  const tip = explain(checkTerms(creature, "con", "save"));
  const chances = [{ name: t("Field.morale"), ...pips([term(text("Field.morale"), morale)]) }];
  return {
    groups: [
      { chances, buttons: [button("rollSave", "Action.RollSave", { value: "con", tip })] },
      ...effectsGroup(creature),
      ...defenseGroups(creature),
    ],
  };
}
