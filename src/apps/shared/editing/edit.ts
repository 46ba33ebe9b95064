import { typeNumber } from "../../../actions/pipeline/typed-number";
import { say } from "../../../actions/cards/wording";
import { inTurn } from "../../../foundry/edit-queue";
import { t, warn } from "../../../foundry/i18n";
import { patch } from "../../../foundry/system";
import { asRefused } from "../../../rules/refusal";
import { copyData } from "../../../rules/schema/fields";
import { sameValue, valueAt } from "../../../rules/schema/values";
import { parseNumber } from "../../../rules/typed-number";
import { fieldIn, storedAt, type Editable } from "./fields";
import { readField, type Typed } from "./read";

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

/** Hit points above the maximum wait while the user goes on to the maximum, which is about to be raised. */
async function maximumTyped(sheet: Editable, input: HTMLInputElement): Promise<void> {
  const { value = 0, signed } = parseNumber(input.value) ?? {};
  if (input.name !== "system.hp.value" || signed || value <= Number(valueAt(sheet.system, "hp.max"))) return;
  // The focus moves on just after the change.
  await new Promise((done) => setTimeout(done));
  const next = input.ownerDocument.activeElement;
  if (!next?.matches("[name='system.hp.max']")) return;
  await new Promise((done) => {
    for (const type of ["change", "blur"]) next.addEventListener(type, () => setTimeout(done), { once: true });
  });
}

/** Submits only the field that changed. A number that the rules care about is an action instead. */
export async function submitField(sheet: Editable, input: HTMLInputElement): Promise<void> {
  const { type, value, checked } = input;
  // A row may have a field of its own item.
  const [, itemId, path = ""] = /^(?:items\.(\w+)\.)?(.*)$/.exec(input.getAttribute("name") ?? "") ?? [];
  const document = itemId && "items" in sheet ? sheet.items.get(itemId) : sheet;
  if (!document) return;
  const typed: Typed = { path, type, value, checked };
  if (type === "text") await maximumTyped(sheet, input);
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

export const editList = (document: Editable, path: string, change: (stored: unknown[]) => unknown[]): Promise<void> =>
  edit(document, path, (stored) => (Array.isArray(stored) ? change(stored) : stored));

/** `values` are for an entry that is a group. */
export async function addEntry(document: Editable, path: string, values?: object): Promise<void> {
  const field = fieldIn(document, path);
  const initial = field?.kind === "list" ? copyData(field.of.initial) : undefined;
  if (initial !== undefined)
    await editList(document, path, (list) => [...list, values ? { ...(initial as object), ...values } : initial]);
}

/** Changes the list that holds an entry, which an earlier removal may have moved up. */
function editAround(
  document: Editable,
  entryPath: string,
  change: (list: unknown[], place: number) => unknown[],
): Promise<void> {
  const [, path = "", index] = /^(.*)\.(\d+)$/.exec(entryPath) ?? [];
  const entry = storedAt(document, entryPath);
  return editList(document, path, (list) =>
    change(
      list,
      list.findLastIndex((other, at) => at <= Number(index) && sameValue(other, entry)),
    ),
  );
}

export const removeEntry = (document: Editable, path: string): Promise<void> =>
  editAround(document, path, (list, place) => list.filter((_, at) => at !== place));

export const raiseEntry = (document: Editable, path: string): Promise<void> =>
  editAround(document, path, (list, place) =>
    place > 0 ? list.toSpliced(place - 1, 2, list[place], list[place - 1]) : list,
  );
