import { catalogue } from "../../actions/library/catalogue";
import { actsOf } from "../../apps/shared/kit/act";
import type { Extension } from "../../apps/shared/kit/extensions";
import { ask, pick } from "../../apps/shared/kit/prompts";
import { fetchItem } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { isReferee } from "../../foundry/referee";
import type { Creature } from "../../rules/creatures/types";
import { isGoods } from "../../rules/items/types";
import { difficultyOf, isCraftable, lacksFormula, materialsFor, type actions } from "./rules";

const request = actsOf<typeof actions>();

async function craft(crafter: Creature): Promise<unknown> {
  const listed = await Promise.all((await catalogue("Item")).map(({ uuid }) => fetchItem(uuid)));
  const projects = listed
    .flatMap((item) => item?.system.snapshot() ?? [])
    .filter(isGoods)
    .filter((item) => isCraftable(item) && (isReferee() || !lacksFormula(crafter, item)))
    .map((item) => ({
      item,
      label: item.name,
      img: item.img,
      note: lacksFormula(crafter, item)
        ? t("Craft.NeedsFormula")
        : t("Craft.Terms", { cost: materialsFor(item), target: difficultyOf(item) }),
    }));
  const { item } = (await pick(t("Craft.Action"), projects)) ?? {};
  if (!item || !isReferee()) return item && request("craft", crafter.id, { item });
  const ruling = await ask(item.name, t("Action.Roll"), {
    difficulty: { id: "Stunt.Difficulty", label: t("Stunt.Difficulty"), value: difficultyOf(item) },
    quick: { id: "Craft.Quick", label: t("Craft.Quick"), value: false },
  });
  return ruling && request("craftAsRuled", crafter.id, { item, ...ruling });
}

export const extension: Extension = {
  moves: ({ place, combat }, creature) =>
    creature.type === "character" && place === "town" && !combat
      ? [{ id: "Craft.Action", label: t("Craft.Action"), hint: t("Setting.crafting.hint"), run: () => craft(creature) }]
      : [],
};
