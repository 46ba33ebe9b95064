import { t } from "../../foundry/i18n";
import { isOn, RULE_SWITCHES } from "../../foundry/settings";
import { SYSTEM_ID } from "../../foundry/system";
import { isOneOf, MAGIC_RULES, type MagicRules } from "../../rules/vocabulary";
import type { Commands } from "../shared/kit/dispatch";
import { inTurn } from "../shared/kit/edit-queue";
import { part } from "../shared/kit/templates";
import { GameWindow } from "../shared/kit/window";

interface Preset {
  magic: MagicRules;
  on: readonly (typeof RULE_SWITCHES)[number][];
}

const PRESETS: Record<string, Preset> = {
  classic: { magic: "crystals", on: [] },
  mark2: { magic: "homunculiths", on: ["signatureWeapons"] },
  tactical: { magic: "crystals", on: ["formations", "teamwork", "stunts", "sundering", "armourCounts"] },
  everything: { magic: "crystals", on: RULE_SWITCHES },
};

const isInForce = ({ magic, on }: Preset): boolean =>
  isOn(magic) && RULE_SWITCHES.every((name) => isOn(name) === on.includes(name));

async function adopt({ magic, on }: Preset): Promise<void> {
  const switched = RULE_SWITCHES.filter((name) => isOn(name) !== on.includes(name));
  await Promise.all([
    isOn(magic) || game.settings.set(SYSTEM_ID, "magicRules", magic),
    ...switched.map((name) => game.settings.set(SYSTEM_ID, name, on.includes(name))),
  ]);
}

const QUEUE = "rules";

const lineFor = (name: string) => ({
  name,
  label: t(`Setting.${name}.name`),
  hint: t(`Setting.${name}.hint`),
  on: isOn(name),
});

/** Every rule set in one place. Each change takes effect at once. */
class RulesWindow extends GameWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["jrpg-rules"],
    position: { width: 940, height: 660 },
    window: { resizable: true },
  };
  static override PARTS = { rules: part("rules") };

  override get title(): string {
    return t("Rules.Title");
  }

  protected context(): object {
    const presets = Object.entries(PRESETS).map(([value, preset]) => ({
      action: "preset",
      value,
      label: t(`Rules.Preset.${value}`),
      pressed: String(isInForce(preset)),
      quiet: !isInForce(preset),
    }));
    return { presets, magic: MAGIC_RULES.map(lineFor), switches: RULE_SWITCHES.map(lineFor) };
  }

  protected override readonly commands: Commands<undefined> = {
    // It returns at once, so that going back to a preset that is still being written counts as a new click.
    preset: (_, { value }) => {
      const preset = PRESETS[value];
      if (preset) void inTurn(QUEUE, () => adopt(preset)).then(() => this.render());
    },
  };

  #onChange(input: HTMLInputElement): Promise<void> {
    const { value, checked } = input;
    const set = (): Promise<unknown> =>
      isOneOf(RULE_SWITCHES, value)
        ? game.settings.set(SYSTEM_ID, value, checked)
        : game.settings.set(SYSTEM_ID, "magicRules", value);
    return this.view.whileSaving(input, inTurn(QUEUE, set));
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", ({ target }) => void this.#onChange(target as HTMLInputElement));
  }
}

export const openRules = (): Promise<unknown> => new RulesWindow().render({ force: true });
