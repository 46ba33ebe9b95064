import { t } from "../../foundry/i18n";
import { checkTerms } from "../../rules/checks/checks";
import { weaponInUse } from "../../rules/combat/reactions";
import { hasSpent } from "../../rules/combat/spending";
import type { Creature } from "../../rules/creatures/types";
import { signed, sum } from "../../rules/dice/terms";
import { ADVANTAGES, bonusFor, DIFFICULTIES, rivalFliers, STUNT_BONUS } from "../../rules/variants/stunts/rules";
import { ABILITIES } from "../../rules/vocabulary";
import type { Entry } from "../battle/menu";
import { actOptional } from "../kit/act";
import { pick } from "../kit/prompts";
import type { Extension } from ".";

const SPLITS = ADVANTAGES.flatMap((first, index) => [
  [first],
  ...ADVANTAGES.slice(index + 1).map((second) => [first, second]),
]).sort((a, b) => a.length - b.length);

async function askStunt(creature: Creature, item: string, targets: string[]): Promise<unknown> {
  const abilities = ABILITIES.filter((ability) => !hasSpent(creature, `stunt:${ability}`)).map((ability) => ({
    ability,
    label: t(`Ability.${ability}`),
    note: signed(sum(checkTerms(creature, ability, "check")) + STUNT_BONUS),
  }));
  const using = await pick(t("Stunt.Title"), abilities);
  const daring =
    using &&
    (await pick(
      t("Stunt.Difficulty"),
      DIFFICULTIES.map((difficulty) => ({
        difficulty,
        label: t("Card.Against", { target: difficulty }),
        note: signed(bonusFor(difficulty)),
      })),
    ));
  if (!using || !daring) return null;
  const { difficulty } = daring;
  const split = await pick(
    t("Stunt.Advantage"),
    SPLITS.map((on) => ({
      on,
      label: on.map((stat) => `${signed(bonusFor(difficulty) / on.length)} ${t(`Stat.${stat}`)}`).join(", "),
    })),
  );
  return (
    split && actOptional("stunt", creature.id, { item, targets, ability: using.ability, difficulty, on: split.on })
  );
}

export const extension: Extension = {
  moves(table, creature): Entry[] {
    if (!table.combat || creature.type === "summon") return [];
    const item = weaponInUse(creature);
    const outfly: Entry = {
      uses: "action",
      label: t("Stunt.Outfly"),
      hint: t("Stunt.OutflyHint"),
      run: () => actOptional("outfly", creature.id),
    };
    return [
      {
        label: t("Stunt.Title"),
        hint: t("Setting.stunts.hint"),
        uses: "action",
        aim: { item },
        run: (targets) => askStunt(creature, item.id, targets),
      },
      ...(rivalFliers(table, creature).length ? [outfly] : []),
    ];
  },
};
