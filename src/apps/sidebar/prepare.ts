import { anyLook } from "../../actions/library/art";
import { t } from "../../foundry/i18n";
import { iconPath, patch } from "../../foundry/system";
import { PREPARED, type PreparedType } from "../../rules/schema/prepared-types";
import { askWords, pick } from "../shared/kit/prompts";
import { preparedPage } from "../sheet/prepared-pages";
import { windows } from "../windows";

const ofType = (type: Actor.SubType) => ({
  type,
  system: {},
  label: game.i18n.localize(`TYPES.Actor.${type}`),
  img: iconPath(`type:${type}`),
  hint: t(`Prepared.About.${type}`),
});

async function startersOf(type: PreparedType) {
  const starters = (await preparedPage(type))?.starters?.() ?? [{}];
  return starters.map((starter) => ({ ...ofType(type), ...starter }));
}

/** Makes something for the campaign, and opens it. */
export async function prepareSomething(): Promise<unknown> {
  const prepared = (await Promise.all(PREPARED.map(startersOf))).flat();
  const merchant = {
    ...ofType("town"),
    label: t("Field.roams"),
    hint: t("Prepared.About.merchant"),
    img: iconPath("party:coins"),
    system: { roams: true },
  };

  const map = { ...ofType("place"), label: t("Map.Title"), hint: t("Map.About"), img: iconPath("map:maker") };
  const chosen = await pick(t("Prepared.New"), [...prepared, map, ofType("town"), merchant, ofType("monster")]);
  if (chosen === map) return windows.mapMaker();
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
