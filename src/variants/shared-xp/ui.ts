import { choiceOf, targetedBy } from "../../apps/play/targeting";
import type { Extension } from "../../apps/shared/extensions";
import { actOptional } from "../../apps/shared/kit/act";
import { ask, pick } from "../../apps/shared/kit/prompts";
import { t } from "../../foundry/i18n";
import { alliesOf, fighters } from "../../rules/combat/sides";
import { has } from "../../rules/creatures/conditions";
import { isPerson, type Creature } from "../../rules/creatures/types";
import type { Draft } from "../../rules/engine/draft";
import { itemsOf } from "../../rules/items/inventory";
import { lendsTo, offeringOf } from "./rules";

const paysXP = (creature: Creature): boolean =>
  isPerson(creature) && itemsOf(creature, "crystal").some(({ xpCost }) => xpCost);

async function sacrifice(draft: Draft, caster: Creature): Promise<unknown> {
  const title = t("SharedXP.Sacrifice");
  const present = draft.combat ? fighters(draft) : targetedBy(caster);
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
  moves(draft, creature) {
    const casters =
      creature.type === "character"
        ? alliesOf(draft, creature).filter((ally) => ally.id !== creature.id && paysXP(ally))
        : [];
    return [
      ...casters.map((caster) => ({
        label: t(lendsTo(creature, caster) ? "SharedXP.Withdraw" : "SharedXP.Lend", { name: caster.name }),
        hint: t("Setting.sharedXP.hint"),
        run: () => actOptional("lendXP", creature.id, { to: caster.id }),
      })),
      ...(game.user.isGM && paysXP(creature)
        ? [{ label: t("SharedXP.Sacrifice"), run: () => sacrifice(draft, creature) }]
        : []),
    ];
  },
};
