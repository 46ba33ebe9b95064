import { rulesLoaded } from "../../actions/world/rules-in-force";
import { isHidden } from "../../actions/world/secrets";
import { t } from "../../foundry/i18n";
import { chips } from "../shared/kit/widgets";
import { chestPage } from "./chest";
import { encounterPage } from "./encounter";
import { npcPage } from "./npc";
import { Controls, type Overview } from "./page";
import { placePage } from "./place";
import { questPage } from "./quest";

export interface PreparedContext extends Overview {
  subtitle: string;
}

export async function pageOf(controls: Controls): Promise<Overview> {
  await rulesLoaded();
  const state = controls.actor.system.snapshot();
  if (state.type === "chest") return chestPage(controls, state);
  if (state.type === "place") return placePage(controls, state);
  if (controls.actor.isOwner && state.type === "encounter") return encounterPage(controls, state);
  if (controls.actor.isOwner && state.type === "npc") return npcPage(controls, state);
  if (controls.actor.isOwner && state.type === "quest") return questPage(controls, state);
  return { tasks: [], sections: [] };
}

export async function preparedContext(actor: Actor.Implementation): Promise<PreparedContext> {
  const page = await pageOf(new Controls(actor));
  const isSecret = game.user.isGM && !actor.pack && isHidden(actor) && ["chest", "npc", "place"].includes(actor.type);
  return {
    ...page,
    subtitle: actor.isOfType("place")
      ? t(`Site.${actor.system.kind}`)
      : game.i18n.localize(`TYPES.Actor.${actor.type}`),
    chips: [...(page.chips ?? []), ...chips(isSecret && t("Prepared.Hidden"))].filter(Boolean),
    tasks: page.tasks.map((task, index) => ({ ...task, quiet: index > 0 })),
  };
}
