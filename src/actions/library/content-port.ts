import { throwDie } from "../../dice/foundry-dice";
import { actorsOfType } from "../../foundry/actor-index";
import { t } from "../../foundry/i18n";
import { oneOf } from "../../rules/dice/dice";
import type { ContentLookup } from "../../rules/engine/content";

const loaded = async () => (await import("./content")).lookups;

/** What the rules may look up. The code for that loads when one first does. */
export const content: ContentLookup = {
  draw: async (table, name) => (await loaded()).draw(table, name),
  goods: async (item) => (await loaded()).goods(item),
  goodsOn: async (table) => (await loaded()).goodsOn(table),
  form: async (uuid) => (await loaded()).form(uuid),
  classes: async () => (await loaded()).classes(),
  className: async (identifier) => (await loaded()).className(identifier),
  look: async (group) => (await loaded()).look(group),
  name: () => oneOf(t("Creator.Names").split(" "), throwDie) ?? "",
  sites: () => actorsOfType("town", "place").map(({ uuid }) => uuid),
};
