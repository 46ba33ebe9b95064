import { inform, t } from "../../foundry/i18n";
import { command } from "../shared/kit/commands";
import { partsIn } from "../shared/kit/templates";
import { button, type Button } from "../shared/kit/widgets";
import { GameWindow } from "../shared/kit/window";
import { reportOn, runChecks, type Finding } from "./report";

interface CheckContext {
  verdict: string;
  findings: Finding[];
  report: string;
  copy: Button;
}

class CheckWindow extends GameWindow<CheckContext> {
  static override DEFAULT_OPTIONS = {
    classes: ["jrpg-check"],
    position: { width: 560, height: 600 },
    window: { resizable: true },
    actions: {
      copy: command(async (check: CheckWindow) => {
        await game.clipboard.copyPlainText(check.#report);
        inform(t("Check.Copied"));
      }),
    },
  };
  static override PARTS = partsIn("install-check", "report");

  readonly #findings: Finding[] = [];
  #report = "";

  override get title(): string {
    return t("Check.Title");
  }

  protected context(): CheckContext {
    const hasFailed = this.#findings.some(({ problems }) => problems.length);
    return {
      verdict: t(this.#report ? (hasFailed ? "Check.Bad" : "Check.Good") : "Check.Running"),
      findings: this.#findings,
      report: this.#report,
      copy: button("copy", "Check.Copy"),
    };
  }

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
