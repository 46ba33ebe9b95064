import { anyLook } from "../../actions/world/art";
import { t } from "../../foundry/i18n";
import { iconPath, patch } from "../../foundry/system";
import { askWords, pick } from "../shared/kit/prompts";

const ofType = (type: Actor.SubType) => ({
  type,
  system: {},
  label: game.i18n.localize(`TYPES.Actor.${type}`),
  img: iconPath(`type:${type}`),
  hint: t(`Prepared.About.${type}`),
});

/** Makes something for the campaign, and opens it. */
export async function prepareSomething(): Promise<unknown> {
  const chosen = await pick(t("Prepared.New"), [
    ...(["encounter", "chest", "npc", "quest", "town"] as const).map(ofType),
    { ...ofType("place"), label: t("Site.dungeon") },
    {
      ...ofType("place"),
      label: t("Site.wilds"),
      img: iconPath("site:wilds"),
      hint: t("Prepared.About.wilds"),
      system: { kind: "wilds" },
    },
    ofType("monster"),
  ]);
  const name = chosen && (await askWords(chosen.label, t("Field.name")));
  if (!chosen || !name) return null;
  const { type, system } = chosen;
  const img = type === "npc" ? await anyLook("townsfolk") : chosen.img;
  // A town that is being prepared is as secret as any other place.
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE };
  return Actor.implementation.create(
    { name, type, img, ownership, ...patch({ system, "prototypeToken.texture.src": img }) },
    { renderSheet: true },
  );
}
