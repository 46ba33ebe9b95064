import { templatePath } from "../../../foundry/system";

const PARTIALS = [
  "block",
  "bust",
  "button",
  "chance",
  "changes",
  "chart",
  "chips",
  "dice",
  "effect",
  "evening",
  "field",
  "form",
  "gauge",
  "map",
  "name",
  "option",
  "page",
  "pips",
  "portrait",
  "quest",
  "row",
  "section",
  "tile",
];

let loading: Promise<unknown> | undefined;

/** Every window and card awaits this before it draws. */
export function partialsLoaded(): Promise<unknown> {
  const paths = Object.fromEntries(PARTIALS.map((name) => [`jrpg-${name}`, templatePath(`shared/partials/${name}`)]));
  // A card that had to wait for its template could be overtaken by its own update, and appear twice.
  loading ??= foundry.applications.handlebars
    .loadTemplates({ ...paths, "jrpg-card": templatePath("chat/card") })
    .catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
  return loading;
}

export async function renderTemplate(name: string, context: object): Promise<string> {
  await partialsLoaded();
  return foundry.applications.handlebars.renderTemplate(templatePath(name), context as Record<string, unknown>);
}

/** A part of a window that keeps its scroll position. */
export const part = (name: string) => ({ template: templatePath(name), scrollable: [""] });

/** A window's parts, each from the template of that name in its own folder. */
export const partsIn = (folder: string, ...names: string[]) =>
  Object.fromEntries(names.map((name) => [name, part(`${folder}/${name}`)]));
