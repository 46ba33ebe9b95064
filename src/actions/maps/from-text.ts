// Maps that are written down.
import { FURNITURE, LOOK_NAMES } from "../../../art/maps/index.js";
import { t } from "../../foundry/i18n";
import type { MadeMap, MapOrder } from "../../public";
import type { MapReading } from "../../rules/map-making/one-page";
import { readMapText } from "../../rules/map-making/reading";
import { refuse } from "../../rules/refusal";
import { fingerprint } from "../../rules/schema/values";
import { plainName } from "../../rules/text";
import { buildMap } from "./building";
import { keyNameFor } from "./stock";

export const USUAL_LOOK = "dungeon";

export const mapWritten = (text: string, look: string, name = ""): MapReading =>
  readMapText(text, {
    look,
    furnishings: FURNITURE,
    keyName: (title) => keyNameFor(name || title || t("Map.Nameless")),
  });

export function createMap({ name = "", text, look = USUAL_LOOK, stock = false }: MapOrder): Promise<MadeMap> {
  const known = LOOK_NAMES.find((one) => [one, plainName(t(`Map.Look.${one}`))].includes(plainName(look)));
  if (!known) refuse("Map.UnknownLook", { look, looks: LOOK_NAMES.join(", ") });
  if (typeof text !== "string") refuse("Map.Empty");
  const { title, ...reading } = mapWritten(text, known, name.trim());
  return buildMap({ ...reading, name: name.trim() || title, ...(stock && { stockSeed: fingerprint(text) >>> 0 }) });
}
