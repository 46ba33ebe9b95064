// Buttons for journals. Foundry disables real ones in a journal that the reader can't edit.

export function linkButton(icon: string, words: string, className: string): HTMLElement {
  const button = Object.assign(document.createElement("a"), { role: "button", tabIndex: 0, className });
  button.append(
    Object.assign(document.createElement("i"), { className: `fa-solid fa-${icon}`, ariaHidden: "true" }),
    words,
  );
  return button;
}

/** By mouse or by keyboard. A double click is one press. */
export function onPress(button: HTMLElement, run: (isShifted: boolean) => unknown): void {
  button.onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    event.stopPropagation();
    button.click();
  };
  button.onclick = (event) => {
    if (event.detail <= 1) run(event.shiftKey);
  };
}
