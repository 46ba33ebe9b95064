import { t, warn } from "../foundry/i18n";
import { actorUuids, userTargets } from "../foundry/tokens";
import { formatFormula, parseFormula } from "../rules/dice/formula";
import { signed } from "../rules/dice/terms";
import type { Request } from "../rules/engine/requests";
import { parseNumber } from "../rules/typed-number";
import { ABILITIES, DAMAGE_TYPES, SKILLS } from "../rules/vocabulary";
import { act } from "./kit/act";
import { onceAtATime } from "./kit/dispatch";
import { pick } from "./kit/prompts";
import { choiceOf, companions } from "./play/targeting";

const PATTERN = /\[\[\/(check|save|skill|damage)\s+([^\]]{1,100})\]\](?:\{([^}]{1,200})\})?/gi;

interface TextAction {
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

/** The selected tokens, else the GM's targets, else the user's own character, else their pick from the party. */
async function subjects(title: string): Promise<string[]> {
  const selected = actorUuids(canvas.tokens?.controlled.map(({ document }) => document) ?? []);
  const chosen = selected.length
    ? selected
    : actorUuids(game.user.isGM ? userTargets() : game.user.character ? [game.user.character] : []);
  if (chosen.length) return chosen;
  const members = companions().filter(({ id }) => fromUuidSync<Actor.Implementation>(id)?.isOwner);
  if (!members.length) warn(t("Refuse.NoSubject"));
  const everyone = members.length > 1 ? [{ id: "", label: t("Prompt.Everyone") }] : [];
  const choice = members.length ? await pick(title, [...members.map((member) => choiceOf(member)), ...everyone]) : null;
  return choice ? members.map(({ id }) => id).filter((id) => !choice.id || id === choice.id) : [];
}

async function play({ label, requestFor }: TextAction): Promise<void> {
  for (const actor of await subjects(label)) await act(requestFor(actor));
}

/** Turns [[/save dex]] and its like into buttons, in journals and descriptions. */
export function registerTextButtons(): void {
  CONFIG.TextEditor.enrichers.push({
    // Foundry needs the id to find `onRender` again, though the typings lack it.
    ...{ id: "jrpg-basic-button" },
    pattern: PATTERN,
    enricher([, kind = "", written = "", label]) {
      const action = readAction(kind.toLowerCase(), written);
      if (!action) return Promise.resolve(null);
      const button = Object.assign(document.createElement("button"), {
        type: "button",
        className: "jrpg-text-button",
        textContent: label ?? action.label,
      });
      Object.assign(button.dataset, { kind: kind.toLowerCase(), written, anyone: "" });
      return Promise.resolve(button);
    },
    onRender(element) {
      const button = element.querySelector<HTMLElement>(".jrpg-text-button");
      const action = readAction(button?.dataset.kind ?? "", button?.dataset.written ?? "");
      if (button && action)
        button.onclick = (event) => void (event.detail <= 1 && onceAtATime(action.label, () => play(action)));
    },
  });
}
