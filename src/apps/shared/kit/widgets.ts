import { say } from "../../../actions/cards/wording";
import { currentRules } from "../../../actions/records/rules-in-force";
import { t } from "../../../foundry/i18n";
import type { Chance } from "./pips";

/** A short piece of text that may explain itself on hover. */
export interface Chip {
  text: string;
  tip?: string;
  tone?: string;
}

export interface Button {
  action: string;
  label: string;
  value?: string;
  tip?: string;
  /** The name that a screen reader gives it, when the label alone is ambiguous. */
  name?: string;
  icon?: string;
  pressed?: "true" | "false";

  quiet?: boolean;
}

export interface RowView {
  itemId?: string;
  /** A UUID or other key, for a row that is not an item. */
  subject?: string;
  img?: string;
  name: string;
  count?: number;
  /** What clicking the name does. */
  action?: string;
  chips?: Chip[];
  tags?: Chip[];
  /** In a shop: who could use it. */
  fits?: Chip[];
  cost?: Chip;
  /** A number that can be typed in the row. */
  field?: { path: string; value: string | number; label: string; unit: string };
  /** Its name is a sentence, and is set as one. */
  plain?: boolean;
  buttons?: Button[];
  /** It can be dragged, though it is not an item. */
  drag?: boolean;
  socket?: boolean;
  empty?: boolean;
  /** The id of the item that a crystal dropped here is set in. */
  holder?: string;
  dice?: number[];
  /** Buttons under the row's text. */
  footer?: Button[];
  gauges?: Gauge[];
  /** Sanitised HTML. */
  html?: string;
}

export interface Section {
  title?: string;
  rows: RowView[];
  note?: string;
  buttons?: Button[];
  /** Its rows stand side by side. */
  across?: boolean;
  /** Dropping a crystal here sets it in this item, or takes it out of its socket when "loose". */
  zone?: string;
}

/** A block of a sheet's side panel. */
export interface Group {
  title?: string;
  chances?: Chance[];
  tags?: Chip[];
  rows?: RowView[];
  gauges?: Gauge[];
  note?: string;
  buttons?: Button[];
}

export interface Gauge {
  label: string;
  tone: string;
  value: number;
  max: number;
  percent: number;
  tip?: string;
  /** The field that typing into it sets. */
  path?: string;
  badge?: string;
}

/** One number in a sheet's header. With a `path`, it can be typed into. */
export interface TileView {
  label: string;
  value: string | number | null;
  tip?: string;
  path?: string;
}

/** An "N in 6" that can be rolled. */

export const chips = (...texts: (string | false | 0)[]): Chip[] => texts.flatMap((text) => (text ? [{ text }] : []));

export const gauge = (tone: string, { value, max }: { value: number; max: number }, tip?: string): Gauge => ({
  label: tone === "mana" ? say(currentRules().magic.poolName) : t(`Pool.${tone}`),
  tone,
  value,
  max,
  percent: max > 0 ? Math.round(Math.min(1, value / max) * 100) : 0,
  tip,
});

export const button = (action: string, key: string, more: Partial<Button> = {}): Button => ({
  action,
  label: t(key),
  ...more,
});
