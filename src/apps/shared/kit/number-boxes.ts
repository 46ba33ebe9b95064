// What is typed into a box with a number in it replaces that number, and counts each time.
import { parseNumber } from "../../../rules/typed-number";

const isNumberBox = (target: EventTarget | null): target is HTMLInputElement =>
  (target as Element).matches("input[type=text]") && /^[+\-−]?\d[\d.,]*$/.test((target as HTMLInputElement).value);

/** `isUnsent` says whether a box holds typing for which no change has been announced. */
export function watchNumberBoxes(content: HTMLElement, isUnsent: (box: HTMLInputElement) => boolean): void {
  // A browser announces no change if "-3" is typed over a "-3" that is still being saved.
  const sendAgain = (box: HTMLInputElement): void => {
    if (isUnsent(box) && parseNumber(box.value)?.signed) box.dispatchEvent(new Event("change", { bubbles: true }));
  };
  // A click on what is already selected would clear the selection, and only after its listeners have run.
  content.addEventListener("mousedown", ({ button, shiftKey, target }) => {
    if (button === 0 && !shiftKey && isNumberBox(target)) target.setSelectionRange(0, 0);
  });
  content.addEventListener("click", ({ target }) => {
    if (isNumberBox(target) && target.selectionStart === target.selectionEnd) target.select();
  });
  content.addEventListener("focusout", ({ target }) => {
    if (isNumberBox(target)) sendAgain(target);
  });
  content.addEventListener("keydown", ({ key, target }) => {
    if (key !== "Enter" || !isNumberBox(target)) return;
    target.select();
    // The browser's own announcement, if there is to be one, comes with the key press that follows.
    const { value } = target;
    content.addEventListener(
      "keyup",
      () => {
        if (target.value === value) sendAgain(target);
      },
      { once: true },
    );
  });
}
