// The menus behind the fields that aren't typed.
import { available } from "../../actions/library/kits";
import { t } from "../../foundry/i18n";
import { iconPath } from "../../foundry/system";
import type { CharacterClass } from "../../rules/items/types";
import { pickLink } from "../campaign/pick-link";
import { save } from "../shared/editing/edit";
import { fieldIn, formNamePath, labelOf, storedAt, type Editable } from "../shared/editing/fields";
import { pick } from "../shared/kit/prompts";
import { askBackdrop } from "../show/backdrop";
import { askMusic } from "../show/tracks";

const nothing = (key: string) => [{ uuid: "", name: "", label: t(key), wary: true }];

async function pickClass(title: string, fits: (option: CharacterClass) => boolean): Promise<string | undefined> {
  const choices = (await available("class"))
    .filter(fits)
    .map(({ identifier, name, img }) => ({ identifier, label: name, img }));
  return (await pick(title, [{ identifier: "", label: t("Sheet.None"), wary: true }, ...choices]))?.identifier;
}

export async function pickValue(document: Editable, path: string): Promise<unknown> {
  const field = fieldIn(document, path);
  const title = labelOf(field, path);
  const keep = (value: unknown) => save(document, path, value);
  if (field?.kind === "link") {
    const link = await pickLink(field.to, title, nothing("Sheet.None"));
    return link && keep(link);
  }
  if (field?.kind === "monster") {
    const form = await pickLink("monster", title, nothing("Sheet.SameForm"));
    return form && Promise.all([keep(form.uuid), save(document, formNamePath(path), form.name)]);
  }
  if (field?.kind !== "picked") return null;
  const current = String(storedAt(document, path));
  if (field.from === "music") return askMusic(current, keep);
  if (field.from === "backdrop")
    return askBackdrop(current, keep, [
      { label: t("Sheet.Usual"), img: iconPath("type:place"), wary: true, run: () => keep("") },
    ]);
  const identifier = await pickClass(title, ({ locked, upgradeOf }) => (field.from === "class" ? locked : !upgradeOf));
  return identifier !== undefined && keep(identifier);
}
