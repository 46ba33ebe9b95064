// An Edit tab, drawn from a schema. Inputs are bound to stored values, so that no effect's bonus is ever saved.
import { activeRuleSets, isAvailable } from "../../actions/records/rules-in-force";
import { hasText, t } from "../../foundry/i18n";
import { isReferee } from "../../foundry/referee";
import { writtenHitDice, type HitDice } from "../../rules/creatures/monsters";
import { REACH } from "../../rules/effects/kind";
import { kindOf } from "../../rules/effects/registry";
import { isSustained } from "../../rules/effects/traits";
import { isUsable } from "../../rules/items/types";
import { SECTIONS, type Field, type Link, type Notes, type Picker, type Schema } from "../../rules/schema/fields";
import { labelAt, valueAt } from "../../rules/schema/values";
import { schemaFor } from "../../variants/schemas";
import { linkName } from "../campaign/pick-link";
import type { Chip } from "../shared/kit/widgets";
import { effectChip } from "../shared/rows/effect-chips";
import { musicName } from "../show/tracks";
import { formNamePath, labelOf, storedAt, type Editable } from "../shared/editing/fields";

export interface FieldView {
  /** One of these is true, so that the template can branch on it. With none it is a text box. */
  is: Partial<
    Record<"tick" | "select" | "ticks" | "list" | "image" | "sprite" | "picked" | "spell" | "effects" | "long", true>
  >;
  path: string;
  label: string;
  hint?: string;
  value?: unknown;
  options?: { value: string; label: string; on: boolean }[];
  entries?: { path: string; fields: FieldView[]; number?: number }[];
  effects?: EffectView[];
}

interface EffectView {
  path: string;
  name: string;
  hint: string;
  /** What it does, in the words of the item's row. */
  line: Chip[];
  fields: FieldView[];
  /** Whom it touches, and what may stop it. */
  reach: FieldView[];
}

export interface SectionView {
  id: string;
  title: string;
  hint?: string;
  fields: FieldView[];
}

export interface FormView {
  main: SectionView[];
  advanced: FieldView[];
  /** What play changes, as against what the thing is. */
  state: FieldView[];
}

const textIf = (key: string): string | undefined => (hasText(key) ? t(key) : undefined);

function optionsOf({ values, labels, blank = "Sheet.None" }: Field & { kind: "choice" }, chosen: unknown[]) {
  return values.map((value) => ({ value, label: t(value ? `${labels}.${value}` : blank), on: chosen.includes(value) }));
}

function moveOptions(document: Editable, chosen: unknown) {
  const items = document.documentName === "Actor" ? document.items.contents : [];
  const moves = items.filter(({ type }) => ["weapon", "crystal", "consumable", "technique"].includes(type));
  const options = [
    { value: "", label: t("Card.Waits") },
    ...moves.map(({ id, name }) => ({ value: id ?? "", label: name })),
  ];
  if (!options.some(({ value }) => value === chosen))
    options.push({ value: String(chosen), label: t("Sheet.Deleted") });
  return options.map((option) => ({ ...option, on: option.value === chosen }));
}

function pickedName(from: Picker, value: string): string {
  const isClass = from === "class" || from === "baseClass";
  if (!value) return t(isClass ? "Sheet.None" : "Sheet.Usual");
  if (from === "music") return musicName(value);
  if (isClass) return value.replaceAll("-", " ").replace(/^./, (first) => first.toUpperCase());
  return hasText(`Backdrop.${value}`) ? t(`Backdrop.${value}`) : (value.split("/").at(-1) ?? "");
}

function effectViews(document: Editable, path: string): EffectView[] {
  const item = document.system.snapshot();
  if (!("make" in item) || !isUsable(item)) return [];
  return item.effects.map((effect, index) => {
    const { type, fields, general } = kindOf(effect);
    const own = `${path}.${index}`;
    const views = (schema: Schema) =>
      Object.entries(schema).flatMap(([key, field]) => viewsOf(document, field, `${own}.${key}`));
    return {
      path: own,
      name: t(`Effect.${type}.name`),
      hint: t(`Effect.${type}.hint`),
      line: [effectChip(item, effect)],
      // A sustained spell lasts for as long as it is kept up.
      fields: views(fields).filter((view) => !(isSustained(item) && view.path.endsWith(".rounds"))),
      reach: general ? [] : views(REACH),
    };
  });
}

function viewsOf(document: Editable, field: Field, path: string): FieldView[] {
  if (field.kind === "group")
    return Object.entries(field.fields)
      .filter(([, { when }]) => !when || when(storedAt(document, path) as Record<string, unknown>))
      .flatMap(([key, inner]) => viewsOf(document, inner, `${path}.${key}`));
  const value = path === "system.hitDice" ? writtenHitDice(document.system as HitDice) : storedAt(document, path);
  const view = { path, label: labelOf(field, path), hint: textIf(`Hint.${labelAt(field, path)}`), value: value ?? "" };
  switch (field.kind) {
    case "boolean":
      return [{ ...view, is: { tick: true } }];
    case "choice":
      return field.values.length > 1 ? [{ ...view, is: { select: true }, options: optionsOf(field, [value]) }] : [];
    case "image":
      return [{ ...view, is: { image: true }, value: value || document.img }];
    case "sprite":
      return [{ ...view, is: { sprite: true }, value: value || document.img }];
    case "ownItem":
      return [{ ...view, is: { select: true }, options: moveOptions(document, value) }];
    case "monster": {
      const form = { uuid: String(value), name: String(storedAt(document, formNamePath(path))) };
      return [{ ...view, is: { picked: true }, value: value ? linkName(form) : t("Sheet.SameForm") }];
    }
    case "link":
      return [
        { ...view, is: { picked: true }, value: (value as Link).uuid ? linkName(value as Link) : t("Sheet.None") },
      ];
    case "picked":
      return [{ ...view, is: { picked: true }, value: pickedName(field.from, String(value)) }];
    case "spell":
      return [{ ...view, is: { spell: true }, value: valueAt(value, "name") ?? t("Action.Choose") }];
    case "effects":
      return [{ ...view, is: { effects: true }, effects: effectViews(document, path) }];
    case "list": {
      const values = Array.isArray(value) ? value : [];
      if (field.of.kind !== "choice") {
        const entries = values.map((_, index) => ({
          path: `${path}.${index}`,
          fields: viewsOf(document, field.of, `${path}.${index}`),
          number: field.numberedFrom && field.numberedFrom + index,
        }));
        return [{ ...view, is: { list: true }, entries }];
      }
      const options = optionsOf(field.of, values);
      const ticked = options.flatMap(({ on, label }) => (on ? label : [])).join(", ");
      return [{ ...view, is: { ticks: true }, options, value: ticked || t("Sheet.None") }];
    }
    default:
      return [{ ...view, is: { long: field.long } }];
  }
}

/** Each field that is shown, with its section and rule set. Those of a group pass to what is in it. */
function placed(schema: Schema, prefix: string, outer: Notes = {}): { field: Field; path: string; section: string }[] {
  return Object.entries(schema).flatMap(([key, field]) => {
    const { section = outer.section, ruleSet = outer.ruleSet } = field;
    const path = `${prefix}.${key}`;
    if (field.kind === "group") return placed(field.fields, path, { section, ruleSet });
    return section && isAvailable({ ruleSet }) && (!field.forGM || isReferee())
      ? { field, path, section: section === "ruleSet" ? (ruleSet ?? "") : section }
      : [];
  });
}

const isWide = ({ is }: FieldView): number => Number(Boolean(is.list ?? is.ticks ?? is.effects ?? is.long));

export function formView(document: Editable): FormView {
  const shown = placed(schemaFor(document), "system");
  const fieldsIn = (id: string): FieldView[] =>
    shown
      .filter(({ section }) => section === id)
      .flatMap(({ field, path }) => viewsOf(document, field, path))
      .sort((a, b) => isWide(a) - isWide(b));
  const sections = [
    ...SECTIONS.slice(0, SECTIONS.indexOf("ruleSet")).map((id) => ({
      id,
      title: t(`Section.${id}`),
      hint: textIf(`SectionHint.${id}`),
    })),
    ...activeRuleSets().map((id) => ({ id, title: t(`Setting.${id}.name`) })),
  ];
  return {
    main: sections
      .map((section) => ({ ...section, fields: fieldsIn(section.id) }))
      .filter(({ fields }) => fields.length),
    advanced: fieldsIn("advanced"),
    state: fieldsIn("state"),
  };
}
