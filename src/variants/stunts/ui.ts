import type { Extension } from "../../apps/shared/kit/extensions";
import { actsOf } from "../../apps/shared/kit/act";
import type { Entry } from "../../apps/shared/kit/menu";
import { pick } from "../../apps/shared/kit/prompts";
import { t } from "../../foundry/i18n";
import { checkTerms } from "../../rules/checks/checks";
import { weaponInUse } from "../../rules/combat/reactions";
import { hasSpent } from "../../rules/combat/spending";
import type { Creature } from "../../rules/creatures/types";
import { signed, sum } from "../../rules/dice/terms";
import { ABILITIES } from "../../rules/vocabulary";
import { ADVANTAGES, bonusFor, DIFFICULTIES, rivalFliers, STUNT_BONUS } from "./rules";
import type { actions } from "./rules";

const request = actsOf<typeof actions>();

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
  return split && request("stunt", creature.id, { item, targets, ability: using.ability, difficulty, on: split.on });
}

export const extension: Extension = {
  moves(draft, creature): Entry[] {
    if (!draft.combat || creature.type === "summon") return [];
    const item = weaponInUse(creature);
    const outfly: Entry = {
      id: "Stunt.Outfly",
      uses: "action",
      label: t("Stunt.Outfly"),
      hint: t("Stunt.OutflyHint"),
      run: () => request("outfly", creature.id, {}),
    };
    return [
      {
        id: "Stunt.Title",
        label: t("Stunt.Title"),
        hint: t("Setting.stunts.hint"),
        uses: "action",
        aim: { item },
        run: (targets) => askStunt(creature, item.id, targets),
      },
      ...(rivalFliers(draft, creature).length ? [outfly] : []),
    ];
  },
};
