import { BUTTON_KINDS } from "../../rules/buttons/registry";
import { onceAtATime } from "../shared/kit/commands";

const KIND_NAMES = [...BUTTON_KINDS.keys()].join("|");
const PATTERN = new RegExp(String.raw`\[\[\/(${KIND_NAMES})\s+([^\]]{1,2200})\]\](?:\{([^}]{1,200})\})?`, "gi");

/** Turns [[/save dex]] and its like into buttons, in journals and descriptions. */
export function registerTextButtons(): void {
  CONFIG.TextEditor.enrichers.push({
    // Foundry needs the id to find `onRender` again, though the typings lack it.
    ...{ id: "jrpg-basic-button" },
    pattern: PATTERN,
    enricher: async ([, kind = "", typed = "", label], options) =>
      (await import("./buttons")).textButton(kind.toLowerCase(), typed, label, options),
    onRender(element) {
      const button = element.querySelector<HTMLElement>(".jrpg-text-button");
      if (!button) return;
      const id = foundry.utils.randomID();
      button.onkeydown = (event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        event.stopPropagation();
        button.click();
      };
      button.onclick = (event) =>
        void (
          event.detail <= 1 &&
          onceAtATime(id, async () => (await import("./pressing")).pressTextButton(button, event.shiftKey))
        );
    },
  });
}
