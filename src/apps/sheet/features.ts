import { available, startingCrystals, wandWith } from "../../actions/library/kits";
import { t } from "../../foundry/i18n";
import { mayTakeAsExtra } from "../../rules/creatures/features";
import type { Feature } from "../../rules/items/types";
import { isCaster } from "../../rules/magic/economy";
import { creatureOf } from "../play/snapshot";
import { act } from "../shared/kit/act";
import { pick } from "../shared/kit/prompts";

export const labelled = <T extends { name: string }>(things: T[]): (T & { label: string })[] =>
  things.map((thing) => ({ ...thing, label: thing.name }));

/** Someone who takes up a school of magic with no other gets a wand and one crystal. */
export async function addFeature(actor: Actor.Implementation, feature: Feature): Promise<unknown> {
  if (!feature.borrowed || actor.type !== "character" || isCaster(creatureOf(actor)))
    return act({ action: "takeFeature", actor: actor.uuid, feature, kit: [] });
  const crystal = await pick(t("Prompt.FirstCrystal"), labelled(await startingCrystals(feature.schools)));
  return crystal && act({ action: "takeFeature", actor: actor.uuid, feature, kit: await wandWith([crystal]) });
}

export async function chooseExtra(actor: Actor.Implementation): Promise<unknown> {
  const creature = creatureOf(actor);
  const feature = await pick(
    t("Sheet.ChooseExtra"),
    labelled((await available("feature")).filter((option) => mayTakeAsExtra(creature, option))),
  );
  return feature && addFeature(actor, feature);
}
