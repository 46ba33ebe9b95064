import { seenAs } from "../../actions/cards/wording";
import { isKnown } from "../../actions/world/secrets";
import { actorAt } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { isReferee } from "../../foundry/referee";
import { has } from "../../rules/creatures/conditions";
import type { Character } from "../../rules/creatures/types";
import type { Draft } from "../../rules/engine/draft";
import { loyalRetainers, loyaltyTerms, retainerLimit, retainersOf } from "../../rules/retainers/employment";
import { pips } from "../shared/kit/pips";
import { button, chips, type Button, type Group, type RowView } from "../shared/kit/widgets";
import { personRow, upkeepOf } from "../shared/rows/people";

function retainerButtons(draft: Draft, retainer: Character): Button[] {
  const employer = draft.find(retainer.employer);
  const bereaved = retainer.employer !== "" && (employer?.type !== "character" || has(employer, "dead"));
  const named = (action: string, key: string, quiet = true): Button =>
    button(action, key, { quiet, name: `${t(key)}: ${retainer.name}` });
  return [
    ...((bereaved || isReferee()) && actorAt(retainer.id)?.isOwner
      ? [named("promote", "Action.Promote", !bereaved)]
      : []),
    ...(isReferee() && retainer.loyalty !== null ? [named("lowerLoyalty", "Action.LowerLoyalty")] : []),
    ...(retainer.employer ? [named("release", "Action.Release")] : []),
  ];
}

export function retainerList(draft: Draft, employer: Character): { rows: RowView[]; note: string } {
  const rows = retainersOf(draft, employer)
    .filter(isKnown)
    .map((retainer) => ({
      ...personRow(
        retainer,
        retainer.loyalty === null
          ? []
          : [button("loyalty", "Field.loyalty", { name: `${t("Field.loyalty")}: ${retainer.name}` })],
      ),
      footer: retainerButtons(draft, retainer),
    }));
  const note = t("Retainer.Limit", { count: loyalRetainers(draft, employer).length, limit: retainerLimit(employer) });
  return { rows, note };
}

/** Whom a retainer serves, and how loyally. */
export function employment(draft: Draft, person: Character): Group {
  const serves = draft.find(person.employer)
    ? t("Retainer.Serves", { name: seenAs(person.employer).name })
    : t(person.employer ? "Retainer.EmployerGone" : "Retainer.Idle");
  const chances =
    person.loyalty === null ? [] : [{ action: "loyalty", name: t("Field.loyalty"), ...pips(loyaltyTerms(person)) }];
  return { chances, tags: chips(serves, upkeepOf(person)), buttons: retainerButtons(draft, person) };
}
