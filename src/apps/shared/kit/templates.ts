import { systemPath, templatePath } from "../../../foundry/system";

/** The build gathers templates/shared/partials into one file, since each would be a round trip before anything is drawn. */
async function registerPartials(): Promise<void> {
  const response = await fetch(systemPath("templates/partials.json"));
  for (const [name, source] of Object.entries((await response.json()) as Record<string, string>))
    Handlebars.registerPartial(`jrpg-${name}`, Handlebars.compile(source, { preventIndent: true }));
}

// A card that had to wait for its template could be overtaken by its own update, and appear twice.
const loadCard = () => foundry.applications.handlebars.loadTemplates({ "jrpg-card": templatePath("chat/card") });

let loading: Promise<unknown> | undefined;

/** Every window and card awaits this before it draws. */
export function partialsLoaded(): Promise<unknown> {
  loading ??= Promise.all([registerPartials(), loadCard()]).catch((error: unknown) => {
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
