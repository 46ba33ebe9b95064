import { draftAround } from "../../actions/world/drafts";
import { isKnown, knowsNumbers } from "../../actions/world/secrets";
import { PUBLIC } from "../../foundry/generation";
import { t } from "../../foundry/i18n";
import { PARTY_UUID } from "../../foundry/system";
import { has } from "../../rules/creatures/conditions";
import type { Town } from "../../rules/creatures/types";
import { signed } from "../../rules/dice/terms";
import type { Draft } from "../../rules/engine/draft";
import type { Goods } from "../../rules/items/types";
import { livingMembers } from "../../rules/party/time";
import { peopleOn } from "../../rules/retainers/employment";
import { fitsOf } from "../../rules/town/fit";
import { afflictionsOf, canBeRaised, innBill, raisingBill } from "../../rules/town/services";
import { act } from "../shared/kit/act";
import type { MenuEntry } from "../shared/kit/prompts";
import { button, type Button, type Chip } from "../shared/kit/widgets";

/** Everything that the temple could do for the party now. */
export function prayers(member: string, town: Town): MenuEntry[] {
  const draft = draftAround({ actor: PARTY_UUID });
  return peopleOn(draftAround({ actor: member }))
    .filter(isKnown)
    .flatMap((patient): MenuEntry[] => {
      const pray = (effect?: string) => () =>
        act({ action: "pray", actor: member, to: town.id, patient: patient.id, effect }, { audience: PUBLIC });
      const { name, img } = patient;
      if (has(patient, "dead")) {
        const note = canBeRaised(draft, patient)
          ? t("Chip.Price", { price: raisingBill(draft, town, patient) })
          : t("Town.TooLate");
        return [{ label: t("Town.Raise", { name }), img, note, run: pray() }];
      }
      return afflictionsOf(patient).map((effect) => ({
        label: t("Town.Cure", { name, effect: effect.name }),
        img,
        note: t("Chip.Price", { price: town.curePrice }),
        run: pray(effect.id),
      }));
    });
}

export function serviceButtons(draft: Draft, town: Town): Button[] {
  const inn = { action: "lodge", label: t("Town.Lodge", { price: innBill(draft, town) }), tip: t("Town.PaidHow") };
  return [
    ...(town.inn ? [inn] : []),
    ...(town.temple ? [button("temple", "Field.temple", { tip: t("Town.TemplePaidHow") })] : []),
  ];
}

/** One tag for each character who could use a ware: better, worse or the same as what they carry. */
export function fitTags(draft: Draft, ware: Goods): Chip[] {
  const fits = fitsOf(draft, ware)?.filter(({ who }) => knowsNumbers(who.id));
  if (fits?.length === 0 && livingMembers(draft).length) return [{ text: t("Town.Nobody") }];
  return (fits ?? []).map(({ who: { name }, gain, owned }): Chip => {
    if (gain === null)
      return {
        text: owned ? t("Town.Has", { name }) : name,
        tone: owned ? "plain" : "heal",
        tip: t("Town.CanUse", { name }),
      };
    const tip = t(`Town.Against.${ware.type}`, { name, gain: signed(gain) });
    return {
      text: gain ? `${name} ${gain > 0 ? "▲" : "▼"}${Math.abs(gain)}` : `${name} =`,
      tone: gain > 0 ? "heal" : gain < 0 ? "hurt" : "plain",
      tip,
    };
  });
}
