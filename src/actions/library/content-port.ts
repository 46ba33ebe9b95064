import { throwDie } from "../../dice/foundry-dice";
import { actorsOfType } from "../../foundry/actor-index";
import { t } from "../../foundry/i18n";
import { oneOf } from "../../rules/dice/dice";
import type { ContentLookup } from "../../rules/engine/content";
import { lookups } from "./content";

/** What the rules may look up. */
export const content: ContentLookup = {
  ...lookups,
  name: () => oneOf(t("Creator.Names").split(" "), throwDie) ?? "",
  sites: () => actorsOfType("town", "place").map(({ uuid }) => uuid),
};
