import { inform, t } from "../../foundry/i18n";
import type { Commands } from "../shared/kit/dispatch";
import { part } from "../shared/kit/templates";
import { button } from "../shared/kit/widgets";
import { GameWindow } from "../shared/kit/window";
import { reportOn, runChecks, type Finding } from "./report";

class CheckWindow extends GameWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["jrpg-check"],
    position: { width: 560, height: 600 },
    window: { resizable: true },
  };
  static override PARTS = { check: part("install-check") };

  readonly #findings: Finding[] = [];
  #report = "";

  override get title(): string {
    return t("Check.Title");
  }

  protected context(): object {
    const hasFailed = this.#findings.some(({ problems }) => problems.length);
    return {
      verdict: t(this.#report ? (hasFailed ? "Check.Bad" : "Check.Good") : "Check.Running"),
      findings: this.#findings,
      report: this.#report,
      copy: button("copy", "Check.Copy"),
    };
  }

  protected override readonly commands: Commands<undefined> = {
    copy: async () => {
      await game.clipboard.copyPlainText(this.#report);
      inform(t("Check.Copied"));
    },
  };

  /** It runs to the end even if the window is closed, since the last step cleans up. */
  async run(): Promise<void> {
    void this.render({ force: true });
    for await (const finding of runChecks()) {
      this.#findings.push(finding);
      void this.render();
    }
    this.#report = reportOn(this.#findings);
    await this.render({ force: true });
  }
}

let running: Promise<void> | undefined;

export const checkInstall = (): Promise<void> =>
  (running ??= new CheckWindow().run().finally(() => (running = undefined)));
