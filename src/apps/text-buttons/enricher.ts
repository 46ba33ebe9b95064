import { BUTTON_PATTERN } from "../../rules/buttons/pattern";
import { onceAtATime } from "../shared/kit/commands";
import { onPress } from "../shared/kit/link-button";

/** Turns [[/save dex]] and its like into buttons, in journals and descriptions. */
export function registerTextButtons(): void {
  CONFIG.TextEditor.enrichers.push({
    // Foundry needs the id to find `onRender` again, though the typings lack it.
    ...{ id: "jrpg-basic-button" },
    pattern: BUTTON_PATTERN,
    enricher: async ([, kind = "", typed = "", label], options) =>
      (await import("./buttons")).textButton(kind.toLowerCase(), typed, label, options),
    onRender(element) {
      const button = element.querySelector<HTMLElement>(".jrpg-text-button");
      if (!button) return;
      const id = foundry.utils.randomID();
      onPress(button, (isShifted) =>
        onceAtATime(id, async () => (await import("./pressing")).pressTextButton(button, isShifted)),
      );
    },
  });
}
