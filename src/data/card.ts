import { STATUSES, type Card } from "../actions/cards/card";
import { migrateRecord } from "../migrations/records";
import { DATA_FORMAT } from "../migrations/steps";
import { boolean, choice, html, integer, json, jsonList, list, string } from "../rules/schema/fields";
import { dataSchemaOf, type DataSchemaOf } from "./fields";

const CARD = {
  /** The data format that it was written in. */
  format: integer(DATA_FORMAT),
  key: string(),
  follows: string(),
  request: json<Card["request"]>({ action: "undo", actor: "" }),
  outcome: json<Card["outcome"]>({ title: "", img: "", remarks: [], steps: [], unaimed: null, final: false }),
  description: html(),
  at: json<Card["at"]>(null),
  rewind: jsonList<Card["rewind"][number]>(),
  endsTurn: boolean(),
  isUnchronicled: boolean(),
  week: integer(),
  magic: string(),
  journal: string(),
  force: boolean(),
  held: boolean(),
  backstage: boolean(),
  status: choice(STATUSES, "Status", { initial: "done" }),
  reason: json<Card["reason"]>(null),
  rows: jsonList<Card["rows"][number]>(),
  faces: jsonList<Card["faces"][number]>(),
  differences: jsonList<Card["differences"][number]>(),
  offers: jsonList<Card["offers"][number]>(),
  spent: list(string()),
  committedAt: integer(0, { max: Number.MAX_SAFE_INTEGER }),
};

export class CardData extends foundry.abstract.TypeDataModel<DataSchemaOf<typeof CARD>, foundry.abstract.Document.Any> {
  static override defineSchema = () => dataSchemaOf(CARD);

  static override migrateData(source: Record<string, unknown>) {
    return super.migrateData(source.format === DATA_FORMAT ? source : migrateRecord(source));
  }
}

export class WelcomeData extends foundry.abstract.TypeDataModel<
  foundry.data.fields.DataSchema,
  foundry.abstract.Document.Any
> {
  static override defineSchema = () => ({});
}
