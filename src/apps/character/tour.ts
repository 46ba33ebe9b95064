import { t } from "../../foundry/i18n";

/** The style sheet lights up the part that each step is about. */
const STEPS = ["header", "abilities", "skills", "actions", "tabs"];

/** Walks through the character sheet that holds this control. The guide sits outside the parts, so a redraw leaves it alone. */
export function startTour(control: HTMLElement): void {
  const sheet = control.closest<HTMLElement>(".jrpg-sheet");
  // The sheet may have closed while this code loaded.
  if (!sheet?.isConnected || sheet.dataset.tour) return;
  const make = <K extends "div" | "p" | "button">(tag: K, className: string) =>
    Object.assign(sheet.ownerDocument.createElement(tag), { className });
  const guide = make("div", "jrpg-panel jrpg-stack jrpg-tour");
  const count = make("p", "jrpg-heading");
  const words = make("p", "");
  const next = make("button", "jrpg-button");
  let index = -1;
  const advance = (): void => {
    const step = STEPS[++index];
    if (!step) {
      delete sheet.dataset.tour;
      guide.remove();
      return;
    }
    sheet.dataset.tour = step;
    count.textContent = t("Tour.Step", { step: index + 1, steps: STEPS.length });
    words.textContent = t(`Tour.${step}`);
    next.textContent = t(index + 1 < STEPS.length ? "Tour.Next" : "Tour.Done");
  };
  words.ariaLive = "polite";
  next.type = "button";
  next.addEventListener("click", advance);
  guide.append(count, words, next);
  sheet.append(guide);
  sheet.querySelector<HTMLElement>(".tabs [data-action=tab]")?.click();
  sheet.querySelector(".jrpg-side")?.scrollTo(0, 0);
  advance();
  next.focus();
}
