import { t } from "../../foundry/i18n";
import { withRollData } from "../../foundry/roll-data";
import { formatFormula, parseFormula } from "../../rules/dice/formula";
import { signed } from "../../rules/dice/terms";
import type { Request } from "../../rules/engine/requests";
import { parseNumber } from "../../rules/typed-number";
import { ABILITIES, DAMAGE_TYPES, SKILLS } from "../../rules/vocabulary";
import { onceAtATime } from "../shared/kit/commands";

const PATTERN = /\[\[\/(check|save|skill|damage)\s+([^\]]{1,100})\]\](?:\{([^}]{1,200})\})?/gi;

export interface TextAction {
  label: string;
  requestFor: (actor: string) => Request;
}

/** Reads "save DEX -1" or "damage 2d6 fire". Null leaves the text as it was written. */
function readAction(kind: string, written: string): TextAction | null {
  const [, word = "", rest = ""] = /^(\p{L}*)(.*)$/su.exec(written.trim().toLowerCase()) ?? [];
  if (kind === "damage") {
    const type = DAMAGE_TYPES.find((name) => (word + rest).endsWith(name));
    const dice = parseFormula((word + rest).replace(type ?? "", ""));
    const formula = dice && formatFormula(dice);
    return formula
      ? {
          label: `${formula} ${t(`Damage.${type ?? "physical"}`)}`,
          requestFor: (actor) => ({ action: "hazard", actor, formula, type: type ?? "physical" }),
        }
      : null;
  }
  const modifier = parseNumber(rest.trim() || "0")?.value;
  if (modifier === undefined) return null;
  const suffix = modifier ? ` ${signed(modifier)}` : "";
  if (kind === "skill") {
    const skill = SKILLS.find((name) => name === word);
    return skill
      ? { label: t(`Skill.${skill}`) + suffix, requestFor: (actor) => ({ action: "skill", actor, skill, modifier }) }
      : null;
  }
  const ability = ABILITIES.find((name) => word.startsWith(name));
  if (!ability) return null;
  const label = t(kind === "save" ? "Roll.Save" : "Roll.Check", { ability: t(`Ability.${ability}`) }) + suffix;
  return {
    label,
    requestFor: (actor) => ({ action: "check", actor, kind: kind === "save" ? "save" : "check", ability, modifier }),
  };
}

/** Turns [[/save dex]] and its like into buttons, in journals and descriptions. */
export function registerTextButtons(): void {
  CONFIG.TextEditor.enrichers.push({
    // Foundry needs the id to find `onRender` again, though the typings lack it.
    ...{ id: "jrpg-basic-button" },
    pattern: PATTERN,
    enricher([, kind = "", typed = "", label], options) {
      const written = withRollData(typed, options?.rollData);
      const action = readAction(kind.toLowerCase(), written);
      if (!action) return Promise.resolve(null);
      // Foundry disables real buttons in a journal that the reader can't edit.
      const button = Object.assign(document.createElement("a"), {
        role: "button",
        tabIndex: 0,
        className: "jrpg-text-button",
        textContent: label ?? action.label,
      });
      Object.assign(button.dataset, { kind: kind.toLowerCase(), written });
      return Promise.resolve(button);
    },
    onRender(element) {
      const button = element.querySelector<HTMLElement>(".jrpg-text-button");
      const action = readAction(button?.dataset.kind ?? "", button?.dataset.written ?? "");
      if (!button || !action) return;
      button.onkeydown = (event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        event.stopPropagation();
        button.click();
      };
      button.onclick = (event) =>
        void (
          event.detail <= 1 && onceAtATime(action.label, async () => (await import("./actions")).playTextAction(action))
        );
    },
  });
}
