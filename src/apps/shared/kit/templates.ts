import { templatePath } from "../../../foundry/system";

const PARTIALS = ["button", "chips", "dice", "field", "gauge", "pips", "row", "section"];

let loading: Promise<unknown> | undefined;

/** Every window and card awaits this before it draws. */
export function partialsLoaded(): Promise<unknown> {
  const paths = Object.fromEntries(PARTIALS.map((name) => [`jrpg-${name}`, templatePath(`partials/${name}`)]));
  // A card that had to wait for its template could be overtaken by its own update, and appear twice.
  loading ??= foundry.applications.handlebars
    .loadTemplates({ ...paths, "jrpg-card": templatePath("card") })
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
