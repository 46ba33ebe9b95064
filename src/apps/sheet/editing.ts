// What every sheet shows and does: its notes, its Edit tab and its Active Effects.
import { enrich, t } from "../../foundry/i18n";
import { isHost } from "../../foundry/referee";
import { pickSprite } from "../forms/gallery";
import { formView, type FormView } from "../forms/describe";
import { addEntry, raiseEntry, removeEntry, save } from "../shared/editing/edit";
import { addKind, pickSpell } from "../forms/effects";
import { storedAt, type Editable } from "../shared/editing/fields";
import { pickValue } from "../forms/pickers";
import type { Commands } from "../shared/kit/commands";
import { browse } from "../shared/kit/prompts";
import type { Section } from "../shared/kit/widgets";
import { EFFECT_COMMANDS, effectSections } from "./active-effects";

export { submitField } from "../shared/editing/edit";

export interface SheetContext {
  uuid: string;
  name: string;
  img: string | null;
  editable: boolean;
  editors: { path: string; label: string; html: string; enriched: string }[];
  activeEffects: Section[];
  form: FormView;
}

export async function sheetContext(document: Editable, editable: boolean, texts: string[]): Promise<SheetContext> {
  const showsSecrets = isHost() ? editable : document.isOwner;
  const editors = texts.map(async (name) => {
    const path = `system.${name}`;
    const html = String(storedAt(document, path));
    return { path, label: t(`Field.${name}`), html, enriched: await enrich(html, document, showsSecrets) };
  });
  const { uuid, name, img } = document;
  return {
    uuid,
    name,
    img,
    editable,
    editors: await Promise.all(editors),
    activeEffects: effectSections(document, editable),
    form: formView(document),
  };
}

export const commands = {
  addEntry: (document, { value }) => addEntry(document, value),
  removeEntry: (document, { value }) => removeEntry(document, value),
  raiseEntry: (document, { value }) => raiseEntry(document, value),
  addKind: (document, { value }) => addKind(document, value),
  pickSpell: (document, { value }) => pickSpell(document, value),
  pickImage: (document, { value: path }) =>
    browse("image", String(storedAt(document, path)) || (document.img ?? ""), (chosen) => save(document, path, chosen)),
  pickSprite: (document, { value }) => pickSprite(document, value),
  pickValue: (document, { value }) => pickValue(document, value),
  ...EFFECT_COMMANDS,
} satisfies Commands<Editable>;
