import { choiceOf, targetedBy } from "../../apps/play/targeting";
import { actsOf } from "../../apps/shared/kit/act";
import type { Extension } from "../../apps/shared/kit/extensions";
import { ask, pick } from "../../apps/shared/kit/prompts";
import { chips } from "../../apps/shared/kit/widgets";
import { t } from "../../foundry/i18n";
import { isReferee } from "../../foundry/referee";
import { alliesOf, fighters } from "../../rules/combat/sides";
import { has } from "../../rules/creatures/conditions";
import { isPerson, type Creature } from "../../rules/creatures/types";
import type { Draft } from "../../rules/engine/draft";
import { itemsOf } from "../../rules/items/summary";
import { xpPrice } from "./fields";
import { lendsTo, offeringOf, type actions } from "./rules";

const request = actsOf<typeof actions>();

const paysXP = (creature: Creature): boolean =>
  isPerson(creature) && itemsOf(creature, "crystal").some((crystal) => xpPrice.of(crystal).xpCost);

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
    victim &&
    (await ask(title, t("Action.OK"), {
      multiplier: { id: "SharedXP.Multiplier", label: t("SharedXP.Multiplier"), value: 1 },
    }));
  return victim && answers && request("sacrifice", caster.id, { to: victim.id, ...answers });
}

export const extension: Extension = {
  side: (_draft, creature) =>
    offeringOf(creature) ? [{ tags: [{ text: `${t("SharedXP.Saved")} ${offeringOf(creature)}` }] }] : [],
  itemTags(item) {
    const { xpCost } = xpPrice.of(item);
    return chips(xpCost && `${xpCost} ${t("Pool.xp")}`);
  },

  moves(draft, creature) {
    const casters =
      creature.type === "character"
        ? alliesOf(draft, creature).filter((ally) => ally.id !== creature.id && paysXP(ally))
        : [];
    return [
      ...casters.map((caster) => ({
        id: `lend:${caster.id}`,
        label: t(lendsTo(creature, caster) ? "SharedXP.Withdraw" : "SharedXP.Lend", { name: caster.name }),
        hint: t("Setting.sharedXP.hint"),
        run: () => request("lendXP", creature.id, { to: caster.id }),
      })),
      ...(isReferee() && paysXP(creature)
        ? [{ id: "SharedXP.Sacrifice", label: t("SharedXP.Sacrifice"), run: () => sacrifice(draft, creature) }]
        : []),
    ];
  },
};
