import { say } from "../../actions/world/wording";
import type { Extension } from "../../apps/shared/extensions";
import { actOptional } from "../../apps/shared/kit/act";
import { pick } from "../../apps/shared/kit/prompts";
import { button } from "../../apps/shared/kit/widgets";
import { creatureOf } from "../../apps/views/creature";
import { itemsOfType } from "../../foundry/compendiums";
import { t } from "../../foundry/i18n";
import { classOf } from "../../rules/creatures/classes";
import { FAMILIES, familyKey, familyLabel, mayChoose, signatureOf } from "./rules";

/** A GM adds a family by naming it on any weapon. */
async function chooseSignature(actor: Actor.Implementation): Promise<unknown> {
  const weapons = [...(await itemsOfType("weapon")), ...actor.items];
  const named = weapons.flatMap((item) => (item.isOfType("weapon") ? [familyKey(item.system.family)] : []));
  const families = [...new Set([...FAMILIES, "unarmed", ...named])].filter(
    (family) => family && mayChoose(creatureOf(actor), family),
  );
  const choices = [
    { family: undefined, label: t("Sheet.RollFamily") },
    ...families.map((family) => ({ family, label: say(familyLabel(family)) })),
  ];
  const chosen = await pick(t("Field.signature"), choices);
  return chosen && actOptional("chooseSignature", actor.uuid, { family: chosen.family });
}

export const extension: Extension = {
  side(_table, creature) {
    if (creature.type !== "character") return [];
    const family = signatureOf(creature);
    const tags = family ? [{ text: say(familyLabel(family)), tip: t("Hint.signature") }] : [];
    return [
      {
        title: t("Field.signature"),
        tags,
        buttons: family || classOf(creature)?.signature ? [] : [button("chooseSignature", "Action.Choose")],
      },
    ];
  },
  commands: { chooseSignature },
};
