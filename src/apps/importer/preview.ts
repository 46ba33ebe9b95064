// One monster of a paste: a line of what it will be, its questions, and the fields that correct it.
import type { Art } from "../../actions/library/art";
import { say } from "../../actions/cards/wording";
import { t } from "../../foundry/i18n";
import { designOfAttack, isComplete } from "../../rules/import/design";
import type { ProposedAttack } from "../../rules/import/proposal";
import type { OpenQuestion } from "../../rules/import/questions";
import { ridersOf } from "../../rules/import/riders";
import type { RosterEntry } from "../../rules/import/roster";
import type { Traits } from "../../rules/import/traits";
import { AILMENTS, DAMAGE_TYPES, DEFENSE_TYPES, TAGS } from "../../rules/vocabulary";
import type { FieldView } from "../forms/describe";
import { chips, type Button, type Chip, type RowView } from "../shared/kit/widgets";
import { effectLine } from "../shared/rows/effect-chips";
import { attackName, spriteFor } from "./monsters";

export interface MonsterView {
  key: string;
  row: RowView;
  isWaiting?: boolean;
  questions?: FieldView[];
  notes: string[];
  fields?: FieldView[];
  attacks?: { key: string; fields: FieldView[]; remove: Button }[];
  traits?: FieldView[];
}

const TRAITS: Record<keyof Traits, [values: readonly string[], labels: string, label: string]> = {
  tags: [TAGS, "Tag", "Field.tags"],
  weak: [DEFENSE_TYPES, "Damage", "Field.weak"],
  resist: [DEFENSE_TYPES, "Damage", "Field.resist"],
  immune: [DEFENSE_TYPES, "Damage", "Field.immune"],
  conditions: [AILMENTS, "Condition", "Field.immunities"],
};
const LONGEST_UNUSED = 300;

const optionsOf = (values: readonly string[], labels: string, chosen: readonly string[]) =>
  values.map((value) => ({ value, label: t(`${labels}.${value}`), on: chosen.includes(value) }));

const traitFields = ({ key, proposal }: RosterEntry): (FieldView & { value: string })[] =>
  Object.entries(TRAITS).map(([field, [values, labels, label]]) => {
    const options = optionsOf(values, labels, proposal[field as keyof Traits]);
    const value = options.flatMap((option) => (option.on ? option.label : [])).join(", ");
    return { is: { ticks: true }, path: `${key}:${field}`, label: t(label), options, value };
  });

function attackChip(attack: ProposedAttack): Chip {
  const { type, damage, damageType, effect, effects } = designOfAttack(attack);
  const unplayed = effect.split(" + ").filter((part) => part && !ridersOf({ name: "", damage, effect: part }).length);
  const parts = chips(
    damage !== null && [damage, damageType !== "physical" && t(`Damage.${damageType}`)].filter(Boolean).join(" "),
    damage !== null && attack.ranged && t("Property.ranged").toLocaleLowerCase(),
    ...effects.map(effectLine),
    (type === "feature" || unplayed.length > 0) && [...unplayed, `(${t("Import.ByHand")})`].join(" "),
  );
  const name = `${attack.count === "1" ? "" : `${attack.count} × `}${attackName(attack)}`;
  const words = `${name}: ${parts.map(({ text }) => text).join(", ")}`;
  return { text: attack.routine === "1" ? words : t("Import.Or", { attack: words }) };
}

function attackFields(owner: string, attack: ProposedAttack): FieldView[] {
  const field = (name: keyof ProposedAttack, is: FieldView["is"] = {}): FieldView => ({
    is,
    path: `${owner}:${attack.key}:${name}`,
    label: t(`Import.Field.${name}`),
    value: attack[name],
  });
  return [
    { ...field("name"), label: t("Action.Attack") },
    field("count"),
    field("damage"),
    { ...field("damageType", { select: true }), options: optionsOf(DAMAGE_TYPES, "Damage", [attack.damageType]) },
    field("routine"),
    field("ranged", { tick: true }),
  ];
}

function questionField({ id, text, choices, preselected = "", answer = preselected }: OpenQuestion): FieldView {
  const options = (preselected ? choices : [{ value: "", label: "" }, ...choices]).map(({ value, label }) => ({
    value,
    label: say(label),
    on: value === answer,
  }));
  return { is: choices.length ? { select: true } : {}, path: `?${id}`, label: say(text), value: answer, options };
}

function editor(entry: RosterEntry): Partial<MonsterView> {
  const { key, proposal, read } = entry;
  const { ac, descending } = read;
  const sum = descending !== undefined &&
    String(ac) === proposal.ac && { base: (ac ?? 0) + descending, ac: String(descending) };
  const field = (name: "name" | "ac" | "hd" | "hp" | "morale" | "appearing" | "description"): FieldView => ({
    is: name === "name" || name === "description" ? { long: true } : {},
    path: `${key}:${name}`,
    label: name === "ac" && sum ? t("Import.Descending", sum) : t(`Import.Field.${name}`),
    value: proposal[name],
  });
  return {
    fields: (["name", "ac", "hd", "hp", "morale", "appearing", "description"] as const).map(field),
    attacks: proposal.attacks.map((attack) => ({
      key: attack.key,
      fields: attackFields(key, attack),
      remove: {
        action: "removeAttack",
        value: attack.key,
        icon: "xmark",
        quiet: true,
        label: `${t("Action.Remove")}: ${attackName(attack)}`,
      },
    })),
    traits: traitFields(entry),
  };
}

export function monsterView(art: Art, entry: RosterEntry, isOpen: boolean): MonsterView {
  const { key, proposal, read, isLeftOut } = entry;
  const name = proposal.name || t("Import.Nameless");
  if (read.refused) return { key, row: { name, empty: true }, notes: [say(read.refused)] };
  const named = (action: string, label: string): Button => ({ action, label, name: `${label}: ${name}`, quiet: true });
  if (isLeftOut)
    return { key, row: { name, empty: true, buttons: [named("leaveOut", t("Import.PutBack"))] }, notes: [] };

  const unused = read.unused.join(" / ").slice(0, LONGEST_UNUSED);
  const stat = (label: string, value: string): string => value && `${t(label)} ${value}`;
  const row: RowView = {
    name,
    img: spriteFor(art, entry),
    tags: chips(
      stat("Import.Field.ac", proposal.ac),
      stat("Import.Field.hd", proposal.hd),
      stat("Pool.hp", proposal.hp),
      proposal.appearing !== "1" && `× ${proposal.appearing}`,
    ),
    chips: [
      ...proposal.attacks.map(attackChip),
      ...chips(
        ...traitFields(entry).map(
          ({ path, label, value }) => value && (path.endsWith(":tags") ? value : `${label}: ${value}`),
        ),
      ),
    ],
    footer: [
      { ...named("correct", t("Import.Correct")), pressed: isOpen ? "true" : "false" },
      named("sprite", t("Field.sprite")),
      named("leaveOut", t("Import.LeaveOut")),
    ],
  };
  return {
    key,
    row,
    isWaiting: !isComplete(entry),
    questions: read.questions.map(questionField),
    notes: [...read.remarks.map((remark) => say(remark)), ...(unused ? [t("Import.Unused", { text: unused })] : [])],
    ...(isOpen && editor(entry)),
  };
}
