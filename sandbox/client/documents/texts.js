import { JournalEntrySheet } from "../apps/journal.js";
import { element } from "../core/strict.js";
import { EmbeddedCollectionField } from "../data/collection.js";
import { ArrayField, NumberField } from "../data/fields.js";
import { Document } from "./document.js";
import { boolean, common, filed, name, number, object, text } from "./schema.js";

export class JournalEntryPage extends Document {
  static documentName = "JournalEntryPage";
  static defineSchema = () => ({
    ...common(),
    name: name(),
    type: text("text"),
    text: object(),
    title: object(),
    src: text(null),
    sort: number(),
    ownership: object({ default: -1 }),
  });
}

export class JournalEntry extends Document {
  static documentName = "JournalEntry";
  static defineSchema = () => ({ ...filed(), pages: new EmbeddedCollectionField("JournalEntryPage") });

  get sheet() {
    return (this._reader ??= new JournalEntrySheet({ journal: () => this }));
  }
}

export class TableResult extends Document {
  static documentName = "TableResult";

  static defineSchema = () => ({
    ...common(),
    type: text("text"),
    name: text(),
    img: text(null),
    description: text(),
    documentUuid: text(null),
    weight: number(1),
    range: new ArrayField(new NumberField()),
    drawn: boolean(),
  });
}

export class RollTable extends Document {
  static documentName = "RollTable";

  static defineSchema = () => ({
    ...filed(),
    img: text(null),
    description: text(),
    formula: text(),
    replacement: boolean(true),
    results: new EmbeddedCollectionField("TableResult"),
  });

  /** A result that is itself a table is rolled on in turn. */
  async roll() {
    const roll = await new Roll(this.formula).evaluate();
    const results = [];
    for (const result of this.results.filter(({ range: [low, high] }) => roll.total >= low && roll.total <= high)) {
      const inner = result.documentUuid?.includes("RollTable.") && (await fromUuid(result.documentUuid));
      results.push(...(inner ? (await inner.roll()).results : [result]));
    }
    return { roll, results };
  }

  async draw({ displayChat = true } = {}) {
    const drawn = await this.roll();
    const content = drawn.results
      .map(({ name, description }) => element("p", { innerHTML: description }, name).outerHTML)
      .join("");
    if (displayChat) await drawn.roll.toMessage({ content });
    return drawn;
  }
}
