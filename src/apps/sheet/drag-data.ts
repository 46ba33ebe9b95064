import { perform } from "../../actions/pipeline/perform";
import { t, warn } from "../../foundry/i18n";

export const dropOf = (event: DragEvent): { type?: string; uuid?: string } =>
  foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as object;

/** A drop into an open editor makes a link, which is Foundry's business. */
export const isTextDrop = ({ target }: DragEvent): boolean =>
  (target as Element).closest("[contenteditable=true]") !== null;

export const RECRUIT = "JrpgRecruit";

/** A recruit is not a document until hired, so its drop arrives through Foundry's hook. */
export function onRecruitDrop(actor: Actor.Implementation, _sheet: unknown, data: object): boolean {
  const { type, town = "", recruit = "" } = data as Record<string, string | undefined>;
  if (type !== RECRUIT) return true;
  if (actor.type === "character") void perform({ action: "recruit", actor: actor.uuid, to: town, recruit });
  else warn(t("Refuse.NotCharacter"));
  return false;
}
