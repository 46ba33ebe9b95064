import { rulesLoaded } from "../../actions/records/rules-in-force";
import { isHidden, isPlayedBy } from "../../actions/world/secrets";
import { t } from "../../foundry/i18n";
import { isReferee } from "../../foundry/referee";
import type { Prepared } from "../../rules/creatures/types";
import { chips } from "../shared/kit/widgets";
import { preparedPage } from "../sheet/prepared-pages";
import { Controls, type Overview } from "./controls";

export interface PreparedContext extends Overview {
  subtitle: string;
}

/** Players learn of these through play, and never see their sheets. */
const NEVER_SHOWN = ["encounter", "quest"];

export async function pageOf(controls: Controls): Promise<Overview> {
  await rulesLoaded();
  const state = controls.actor.system.snapshot();
  const page = await preparedPage(state.type);
  const isShown = page && (page.isForPlayers ?? isPlayedBy(controls.actor));
  return isShown ? page.overview(controls, state as Prepared) : { tasks: [], sections: [] };
}

export async function preparedContext(actor: Actor.Implementation): Promise<PreparedContext> {
  const page = await pageOf(new Controls(actor));
  const isSecret = isReferee() && !actor.pack && isHidden(actor) && !NEVER_SHOWN.includes(actor.type);
  return {
    ...page,
    subtitle: actor.isOfType("place")
      ? t(`Site.${actor.system.kind}`)
      : game.i18n.localize(`TYPES.Actor.${actor.type}`),
    chips: [...(page.chips ?? []), ...chips(isSecret && t("Prepared.Hidden"))].filter(Boolean),
    tasks: page.tasks.map((task, index) => ({ ...task, quiet: index > 0 })),
  };
}
