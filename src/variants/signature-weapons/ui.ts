import { itemsOfType } from "../../actions/library/catalogue";
import { say } from "../../actions/cards/wording";
import { creatureOf } from "../../apps/play/snapshot";
import { buttonsOf, type Extension } from "../../apps/shared/kit/extensions";
import { actsOf } from "../../apps/shared/kit/act";
import { pick } from "../../apps/shared/kit/prompts";
import { t } from "../../foundry/i18n";
import { weaponData } from "./fields";
import { classRules, FAMILIES, familyKey, familyLabel, mayChoose, signatureOf } from "./rules";
import type { actions } from "./rules";

const request = actsOf<typeof actions>();

/** A GM adds a family by naming it on any weapon. */
async function chooseSignature(actor: Actor.Implementation): Promise<unknown> {
  const weapons = [...(await itemsOfType("weapon")), ...actor.items];
  const named = weapons.flatMap((item) =>
    item.isOfType("weapon") ? [familyKey(weaponData.of(item.system.snapshot()).family)] : [],
  );
  const families = [...new Set([...FAMILIES, "unarmed", ...named])].filter(
    (family) => family && mayChoose(creatureOf(actor), family),
  );
  const choices = [
    { family: undefined, label: t("Sheet.RollFamily") },
    ...families.map((family) => ({ family, label: say(familyLabel(family)) })),
  ];
  const chosen = await pick(t("Field.signature"), choices);
  return chosen && request("chooseSignature", actor.uuid, { family: chosen.family });
}

const commands = { chooseSignature };

export const extension: Extension = {
  side(_draft, creature) {
    if (creature.type !== "character") return [];
    const family = signatureOf(creature);
    const tags = family ? [{ text: say(familyLabel(family)), tip: t("Hint.signature") }] : [];
    return [
      {
        title: t("Field.signature"),
        tags,
        buttons:
          family || classRules(creature).signature
            ? []
            : [buttonsOf<typeof commands>("signatureWeapons")("chooseSignature", "Action.Choose")],
      },
    ];
  },
  commands,
};
