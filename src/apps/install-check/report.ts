import { activeRuleSets } from "../../actions/records/rules-in-force";
import { t } from "../../foundry/i18n";
import { SYSTEM_ID } from "../../foundry/system";
import { DATA_FORMAT } from "../../migrations/steps";
import { CHECKS } from "./steps";

export interface Finding {
  label: string;
  /** Why it failed, and whatever reached the console meanwhile. Empty if it passed. */
  problems: string[];
}

const wordsOf = (error: unknown): string =>
  error instanceof Error ? [error.message, ...(error.cause ? [wordsOf(error.cause)] : [])].join(" ") : String(error);

/** The cause of a failed write is logged by the commit, far from the step that asked for it. */
async function attempt(step: () => Promise<void>): Promise<string[]> {
  const log = console.error;
  const logged = [] as string[];
  console.error = (...said: unknown[]) => {
    logged.push(said.map(wordsOf).join(" "));
    log(...said);
  };
  try {
    await step();
    return [];
  } catch (error) {
    console.error(error);
    return logged;
  } finally {
    console.error = log;
  }
}

export async function* runChecks(): AsyncGenerator<Finding> {
  for (const [name, step] of Object.entries(CHECKS))
    yield { label: t(`Check.Step.${name}`), problems: await attempt(step) };
}

/** Plain text for a bug report. It names no user, world or address. */
export function reportOn(findings: Finding[]): string {
  const listed = (names: string[]): string => names.join(", ") || t("Check.None");
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    `${SYSTEM_ID}: ${game.system.version}`,
    `Foundry: ${game.version}`,
    t("Check.Format", { stored: game.settings.get(SYSTEM_ID, "dataFormat"), known: DATA_FORMAT }),
    t("Check.Browser", { name: navigator.userAgent }),
    t("Check.RuleSets", { names: listed(activeRuleSets()) }),
    t("Check.Modules", { names: listed(modules) }),
    "",
    ...findings.flatMap(({ label, problems }) => [
      t(problems.length ? "Check.Failed" : "Check.Passed", { step: label }),
      ...problems.map((problem) => `  ${problem.replace(/https?:\/\/[^/\s]+/g, "")}`),
    ]),
  ].join("\n");
}
