import { STATUSES, type Card } from "../actions/pipeline/card";
import { choice, flag, json, jsonList, list, prose, whole, words } from "./fields";

const cardSchema = () => ({
  key: words(),
  follows: words(),
  request: json<Card["request"]>({ action: "undo", actor: "" }),
  outcome: json<Card["outcome"]>({ title: "", img: "", remarks: [], steps: [], unaimed: null, final: false }),
  description: prose(),
  at: json<Card["at"]>(null),
  rewind: jsonList<Card["rewind"][number]>(),
  endsTurn: flag(),
  week: whole(),
  magic: words(),
  journal: words(),
  force: flag(),
  held: flag(),
  status: choice(STATUSES, "Status", "done"),
  reason: json<Card["reason"]>(null),
  rows: jsonList<Card["rows"][number]>(),
  faces: jsonList<Card["faces"][number]>(),
  differences: jsonList<Card["differences"][number]>(),
  offers: jsonList<Card["offers"][number]>(),
  spent: list(words()),
  committedAt: whole(0, { max: Number.MAX_SAFE_INTEGER }),
});

export class CardData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof cardSchema>,
  foundry.abstract.Document.Any
> {
  static override defineSchema = cardSchema;
}

const welcomeSchema = (): foundry.data.fields.DataSchema => ({});

export class WelcomeData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof welcomeSchema>,
  foundry.abstract.Document.Any
> {
  static override defineSchema = welcomeSchema;
}
