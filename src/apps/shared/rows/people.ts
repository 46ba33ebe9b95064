import { say } from "../../../actions/cards/wording";
import { knowsNumbers } from "../../../actions/world/secrets";
import { t } from "../../../foundry/i18n";
import { classOf } from "../../../rules/creatures/class-of";
import { titleOf } from "../../../rules/creatures/classes";
import { armourTerms } from "../../../rules/creatures/modifiers";
import type { Growth } from "../../../rules/creatures/prospects";
import type { Character, Creature } from "../../../rules/creatures/types";
import { sum } from "../../../rules/dice/terms";
import { chips, gauge, type Button, type RowView } from "../kit/widgets";

export function classLine(creature: Creature): string {
  const name = classOf(creature)?.name;
  return name
    ? [`${name} ${creature.level}`, titleOf(creature)].filter(Boolean).join(" · ")
    : t(creature.type === "retainer" ? "Retainer.LevelZero" : "Sheet.NoClass");
}

export const upkeepOf = ({ upkeep }: Character): string => t("Retainer.Upkeep", { gold: upkeep });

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

/** Numbers that change alike, such as a thief's skills, share a row. */
export function growthRows(changes: Growth[]) {
  const rows = new Map<string, { label: string; from: string; to: string }>();
  for (const change of changes) {
    const [label = "", from, to] = [change.label, change.from, change.to].map((words) => say(words));
    const key = [from, to].join();
    const labels = [rows.get(key)?.label, label.charAt(0).toLocaleUpperCase() + label.slice(1)];
    rows.set(key, { label: labels.filter(Boolean).join(", "), from: from ? from : "—", to: to ? to : "—" });
  }
  return [...rows.values()];
}
