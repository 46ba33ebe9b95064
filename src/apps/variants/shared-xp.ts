import { t } from "../../foundry/i18n";
import { alliesOf, fighters } from "../../rules/combat/sides";
import { has } from "../../rules/creatures/conditions";
import { isPerson, type Creature } from "../../rules/creatures/types";
import type { Table } from "../../rules/engine/table";
import { itemsOf } from "../../rules/items/inventory";
import { lendsTo, offeringOf } from "../../rules/variants/shared-xp/rules";
import { actOptional } from "../kit/act";
import { ask, pick } from "../kit/prompts";
import { choiceOf, targetedBy } from "../play/targeting";
import type { Extension } from ".";

const paysXP = (creature: Creature): boolean =>
  isPerson(creature) && itemsOf(creature, "crystal").some(({ xpCost }) => xpCost);

async function sacrifice(table: Table, caster: Creature): Promise<unknown> {
  const title = t("SharedXP.Sacrifice");
  const present = table.combat ? fighters(table) : targetedBy(caster);
  const fit = present.filter((other) => other.id !== caster.id && other.type !== "summon" && !has(other, "dead"));
  const victim = await pick(
    title,
    fit.map((other) => choiceOf(other)),
    t("Refuse.PickTarget"),
  );
  const answers =
    victim && (await ask(title, t("Action.OK"), { multiplier: { label: t("SharedXP.Multiplier"), value: 1 } }));
  return victim && answers && actOptional("sacrifice", caster.id, { to: victim.id, ...answers });
}

export const extension: Extension = {
  side: (_table, creature) =>
    offeringOf(creature) ? [{ tags: [{ text: `${t("SharedXP.Saved")} ${offeringOf(creature)}` }] }] : [],
  moves(table, creature) {
    const casters =
      creature.type === "character"
        ? alliesOf(table, creature).filter((ally) => ally.id !== creature.id && paysXP(ally))
        : [];
    return [
      ...casters.map((caster) => ({
        label: t(lendsTo(creature, caster) ? "SharedXP.Withdraw" : "SharedXP.Lend", { name: caster.name }),
        hint: t("Setting.sharedXP.hint"),
        run: () => actOptional("lendXP", creature.id, { to: caster.id }),
      })),
      ...(game.user.isGM && paysXP(creature)
        ? [{ label: t("SharedXP.Sacrifice"), run: () => sacrifice(table, creature) }]
        : []),
    ];
  },
};
