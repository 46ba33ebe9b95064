import { artPath, type Art } from "../../actions/library/art";
import { SYSTEM_ID } from "../../foundry/system";

const PACES: Record<string, number> = { off: 0, slow: 0.6, normal: 1, fast: 1.8 };

/** How fast this user's show runs. At 0, nothing moves. */
export const pace = (): number =>
  matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : (PACES[game.settings.get(SYSTEM_ID, "motion")] ?? 1);

/** Places and sizes in the show are numbers that the style sheet scales. */
export function prop(
  parent: HTMLElement,
  className: string,
  numbers: Record<string, number | string> = {},
): HTMLElement {
  const made = Object.assign(parent.ownerDocument.createElement("span"), { className });
  for (const [name, value] of Object.entries(numbers)) made.style.setProperty(`--${name}`, String(value));
  parent.append(made);
  return made;
}

/** Plays one of the effects' strips in a new element, which the caller places and removes. */
export function playStrip(art: Art, name: string, holder: HTMLElement, duration: number, iterations = 1): Animation {
  const { width = 0, height = 0, frames = 1 } = art.effects[name] ?? {};
  const view = prop(holder, "jrpg-strip", { width, height, frames });
  const image = Object.assign(holder.ownerDocument.createElement("img"), { src: artPath("effects", name), alt: "" });
  view.append(image);
  return image.animate(
    { translate: ["0", "-100%"] },
    { duration, iterations, easing: `steps(${frames})`, fill: "forwards" },
  );
}

export function removeAfter(element: HTMLElement, animation: Animation | undefined): void {
  const remove = (): void => {
    element.remove();
  };
  for (const type of ["finish", "cancel"]) animation?.addEventListener(type, remove);
}
