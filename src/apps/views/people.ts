import { isKnown, knowsNumbers } from "../../actions/world/secrets";
import { seenAs } from "../../actions/world/wording";
import { actorAt } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { xpFor } from "../../rules/creatures/advancement";
import { has } from "../../rules/creatures/conditions";
import { armourTerms } from "../../rules/creatures/modifiers";
import type { Character } from "../../rules/creatures/types";
import { sum } from "../../rules/dice/terms";
import type { Draft } from "../../rules/engine/draft";
import { isMage } from "../../rules/magic/economy";
import { loyalRetainers, loyaltyTerms, retainerLimit, retainersOf } from "../../rules/retainers/employment";
import { button, gauge, pips, type Button, type Group, type RowView, type Section } from "../shared/kit/widgets";
import { classLine } from "./headers";
import { chips } from "./item-chips";

const upkeepOf = ({ upkeep }: Character): string => t("Retainer.Upkeep", { gold: upkeep });

/** Someone at a glance. */
export function personRow(person: Character, buttons: Button[] = []): RowView {
  const { id, name, img, hp, mana, effects, type, loyalty } = person;
  if (!knowsNumbers(id)) return { subject: id, name, img };
  const loyal =
    loyalty === null ? t("Retainer.RunByGM") : `${t("Field.loyalty")} ${t("Sheet.InSix", { chance: loyalty })}`;
  return {
    subject: id,
    name,
    img,
    action: "openActor",
    tags: effects.map((effect) => ({ text: effect.name })),
    chips: chips(
      classLine(person),
      `${t("Field.ac")} ${sum(armourTerms(person))}`,
      ...(type === "retainer" ? [loyal, upkeepOf(person)] : [t("Chip.Price", { price: person.gold })]),
    ),
    gauges: [gauge("hp", hp), ...(mana.max ? [gauge("mana", mana)] : [])],
    buttons,
  };
}

function retainerButtons(draft: Draft, retainer: Character): Button[] {
  const employer = draft.find(retainer.employer);
  const bereaved = retainer.employer !== "" && (employer?.type !== "character" || has(employer, "dead"));
  const named = (action: string, key: string, quiet = true): Button =>
    button(action, key, { quiet, name: `${t(key)}: ${retainer.name}` });
  return [
    ...((bereaved || game.user.isGM) && actorAt(retainer.id)?.isOwner
      ? [named("promote", "Action.Promote", !bereaved)]
      : []),
    ...(game.user.isGM && retainer.loyalty !== null ? [named("lowerLoyalty", "Action.LowerLoyalty")] : []),
    ...(retainer.employer ? [named("release", "Action.Release")] : []),
  ];
}

export function retainerSections(draft: Draft, employer: Character): Section[] {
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
  return [{ rows, note, buttons: [button("hire", "Action.Hire")] }];
}

/** A retainer's employment, or a character's progress and town task. */
export function careerGroups(draft: Draft, person: Character): Group[] {
  if (person.type === "retainer") {
    const known = draft.find(person.employer) !== undefined;
    const employment = known
      ? t("Retainer.Serves", { name: seenAs(person.employer).name })
      : t(person.employer ? "Retainer.EmployerGone" : "Retainer.Idle");
    const chances =
      person.loyalty === null ? [] : [{ action: "loyalty", name: t("Field.loyalty"), ...pips(loyaltyTerms(person)) }];
    return [{ chances, tags: chips(employment, upkeepOf(person)), buttons: retainerButtons(draft, person) }];
  }
  const next = xpFor(draft.rules, person.level + 1);
  const mayCopy = isMage(person) && draft.place === "town" && draft.rules.magic.allowsCopying;
  const buttons = mayCopy ? [button("copyCrystal", "Action.Copy", { quiet: true })] : [];
  return [{ gauges: next ? [gauge("xp", { value: person.xp, max: next })] : [], buttons }];
}
