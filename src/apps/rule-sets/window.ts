import { isChosen, MAGIC_RULES, RULE_SWITCHES } from "../../actions/records/rules-in-force";
import { inTurn } from "../../foundry/edit-queue";
import { t } from "../../foundry/i18n";
import { SYSTEM_ID } from "../../foundry/system";
import { isOneOf } from "../../rules/vocabulary";
import { adoptPreset, isInForce, PRESETS, type Preset } from "../campaign/presets";
import { command } from "../shared/kit/commands";
import { partsIn } from "../shared/kit/templates";
import type { Button } from "../shared/kit/widgets";
import { GameWindow } from "../shared/kit/window";

const QUEUE = "rules";

const lineFor = (name: Preset["magic"]) => ({
  name,
  label: t(`Setting.${name}.name`),
  hint: t(`Setting.${name}.hint`),
  on: isChosen(name),
});

interface RulesContext {
  presets: Button[];
  magic: ReturnType<typeof lineFor>[];
  switches: ReturnType<typeof lineFor>[];
}

/** Every rule set in one place. Each change takes effect at once. */
class RulesWindow extends GameWindow<RulesContext> {
  static override DEFAULT_OPTIONS = {
    classes: ["jrpg-rules"],
    position: { width: 940, height: 660 },
    window: { resizable: true },
    actions: {
      // It returns at once, so that going back to a preset that is still being written counts as a new click.
      preset: command((window: RulesWindow, { value }) => {
        const preset = PRESETS[value];
        if (preset) void inTurn(QUEUE, () => adoptPreset(preset)).then(() => window.render());
      }),
    },
  };
  static override PARTS = partsIn("rule-sets", "choices");

  override get title(): string {
    return t("Rules.Title");
  }

  protected context(): RulesContext {
    const presets = Object.entries(PRESETS).map(([value, preset]): Button => ({
      action: "preset",
      value,
      label: t(`Rules.Preset.${value}`),
      pressed: isInForce(preset) ? "true" : "false",
      quiet: !isInForce(preset),
    }));
    return { presets, magic: MAGIC_RULES.map(lineFor), switches: RULE_SWITCHES.map(lineFor) };
  }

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
