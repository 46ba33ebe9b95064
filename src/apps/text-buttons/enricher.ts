import { onceAtATime } from "../shared/kit/commands";

const PATTERN =
  /\[\[\/(check|save|skill|damage|heal|trap|fight|treasure|say|quest|travel|show|scene|chapter)\s+([^\]]{1,2200})\]\](?:\{([^}]{1,200})\})?/gi;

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
          onceAtATime(id, async () => (await import("./buttons")).pressTextButton(button, event.shiftKey))
        );
    },
  });
}
