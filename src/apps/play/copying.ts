import { draftAround } from "../../actions/world/drafts";
import { t } from "../../foundry/i18n";
import { accessibleCrystals, copyCost } from "../../rules/town/copying";
import { act } from "../shared/kit/act";
import { pick } from "../shared/kit/prompts";

export async function askCopy(mage: string): Promise<unknown> {
  const sources = new Map(
    accessibleCrystals(draftAround({ actor: mage })).map((source) => [source.crystal.name, source]),
  );
  const choices = [...sources.values()].map(({ from, crystal }) => ({
    from,
    item: crystal.id,
    label: crystal.name,
    img: crystal.img,
    note: t("Chip.Price", { price: copyCost(crystal) }),
  }));
  const chosen = await pick(t("Action.Copy"), choices, t("Refuse.NoAccess"));
  return chosen && act({ action: "copy", actor: mage, from: chosen.from, item: chosen.item });
}
