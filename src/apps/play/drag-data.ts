import { perform } from "../../actions/perform";

export const dropOf = (event: DragEvent): { type?: string; uuid?: string } =>
  foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as object;

export const RECRUIT = "JrpgRecruit";

/** A recruit is not a document until hired, so its drop arrives through Foundry's hook. */
export function onRecruitDrop(actor: Actor.Implementation, _sheet: unknown, data: object): boolean {
  const { type, town = "", recruit = "" } = data as Record<string, string | undefined>;
  if (type !== RECRUIT) return true;
  if (actor.type === "character") void perform({ action: "recruit", actor: actor.uuid, to: town, recruit });
  return false;
}
