import { templatePath } from "../../foundry/system";

const PARTIALS = ["button", "chips", "dice", "field", "gauge", "pips", "row"];

let loading: Promise<unknown> | undefined;

/** Every window and card awaits this before it draws. */
export function partialsLoaded(): Promise<unknown> {
  const paths = Object.fromEntries(PARTIALS.map((name) => [`jrpg-${name}`, templatePath(`partials/${name}`)]));
  loading ??= foundry.applications.handlebars.loadTemplates(paths);
  return loading;
}

export async function renderTemplate(name: string, context: object): Promise<string> {
  await partialsLoaded();
  return foundry.applications.handlebars.renderTemplate(templatePath(name), context as Record<string, unknown>);
}

/** A part of a window that keeps its scroll position. */
export const part = (name: string) => ({ template: templatePath(name), scrollable: [""] });
