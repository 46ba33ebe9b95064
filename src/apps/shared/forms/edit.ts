import { typeNumber } from "../../../actions/pipeline/typed-number";
import { say } from "../../../actions/world/wording";
import { t, warn } from "../../../foundry/i18n";
import { nodeAt, type SchemaNode } from "../../../foundry/schema";
import { patch } from "../../../foundry/system";
import { sameValue, valueAt } from "../../../rules/engine/differences";
import { asRefused } from "../../../rules/refusal";
import { inTurn } from "../kit/edit-queue";
import { readField, type Typed } from "./read";

export type Editable = Actor.Implementation | Item.Implementation;

export const schemaOf = (document: Editable): SchemaNode => document.system.schema;

export const storedAt = (document: Editable, path: string): unknown => valueAt(document._source, path);

/** A value inside a list is saved with its whole list, since Foundry replaces lists. */
function changesFor(document: Editable, path: string, value: unknown): Record<string, unknown> {
  const [, listPath, inner] = /^(.*?)\.(\d+(?:\..*)?)$/.exec(path) ?? [];
  if (!listPath || !inner) return { [path]: value };
  const list = structuredClone(storedAt(document, listPath)) as object;
  // The entry may have been removed in the meantime.
  if (valueAt(list, inner) === undefined) return {};
  const keys = inner.split(".");
  const last = keys.pop() ?? "";
  Object.assign((keys.length ? valueAt(list, keys.join(".")) : list) as object, { [last]: value });
  return { [listPath]: list };
}

async function write(document: Editable, values: Record<string, unknown>): Promise<void> {
  const changes = Object.entries(values).flatMap(([path, value]) => Object.entries(changesFor(document, path, value)));
  await document.update(patch(Object.fromEntries(changes)));
}

/** Changes one field, starting from what is stored once earlier edits have landed. */
export const edit = (document: Editable, path: string, change: (stored: unknown) => unknown): Promise<void> =>
  inTurn(document.uuid, () => write(document, { [path]: change(storedAt(document, path)) }));

export const save = (document: Editable, path: string, value: unknown): Promise<void> =>
  edit(document, path, () => value);

/** Submits only the field that changed. A number that the rules care about is an action instead. */
export function submitField(document: Editable, input: HTMLInputElement): Promise<void> {
  const { type, value, checked } = input;
  const typed: Typed = { path: input.getAttribute("name") ?? "", type, value, checked };
  return inTurn(document.uuid, async () => {
    try {
      const reading = readField(document, typed);
      if ("values" in reading) await write(document, reading.values);
      else await typeNumber(document as Actor.Implementation, reading);
    } catch (error) {
      warn(t("Input.Kept", { reason: say(asRefused(error).refused) }));
    }
  });
}

export const addEntry = (document: Editable, path: string): Promise<void> =>
  edit(document, path, (list) => [
    ...(list as unknown[]),
    nodeAt(schemaOf(document), `${path}.0`)?.getInitialValue({}),
  ]);

export function removeEntry(document: Editable, entryPath: string): Promise<void> {
  const [, path = "", index] = /^(.*)\.(\d+)$/.exec(entryPath) ?? [];
  const entry = storedAt(document, entryPath);
  // An earlier removal may have moved it up.
  return edit(document, path, (stored) => {
    const list = stored as unknown[];
    const place = list.findLastIndex((other, at) => at <= Number(index) && sameValue(other, entry));
    return list.filter((_, at) => at !== place);
  });
}
