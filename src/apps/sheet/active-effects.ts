// The Effects tab of an actor or an item. Foundry's own window edits each effect.
import { flagOf, openSheet } from "../../foundry/documents";
import { hasText, t } from "../../foundry/i18n";
import { iconPath } from "../../foundry/system";
import { act } from "../shared/kit/act";
import type { Commands } from "../shared/kit/commands";
import { confirm } from "../shared/kit/prompts";
import { button, type Button, type RowView, type Section } from "../shared/kit/widgets";

type Bearer = Actor.Implementation | Item.Implementation;
type Effect = ActiveEffect.Implementation;

const effectsOn = (bearer: Bearer): Effect[] =>
  "items" in bearer ? [...bearer.allApplicableEffects()] : bearer.effects.contents;

/** The rules end their own effects, so that a spell ends on everyone and Undo brings it back. */
const isRulesOwn = (effect: Effect): boolean =>
  flagOf(effect, "effect") !== undefined && effect.parent instanceof Actor && effect.active;

function buttonsFor(effect: Effect): Button[] {
  const named = (action: string, key: string, icon: string): Button => ({
    action,
    icon,
    label: `${t(key)}: ${effect.name}`,
    tip: t(key),
    quiet: true,
  });
  const toggle = effect.disabled
    ? named("toggleEffect", "Effects.On", "toggle-off")
    : named("toggleEffect", "Effects.Off", "toggle-on");
  return [
    // Switched off, it would be out of the rules' sight and never run out.
    ...(isRulesOwn(effect) ? [] : [toggle]),
    named("editEffect", "Effects.Edit", "pen"),
    named("deleteEffect", "Action.Delete", "trash"),
  ];
}

function rowFor(effect: Effect, bearer: Bearer, editable: boolean): RowView {
  const conditions = [...effect.statuses].filter((id) => hasText(`Condition.${id}`)).map((id) => t(`Condition.${id}`));
  const source = effect.parent === bearer ? [] : [t("Effects.From", { item: effect.parent?.name ?? "" })];
  return {
    subject: effect.uuid,
    name: effect.name,
    img: effect.img ?? iconPath("type:feature"),
    tags: effect.active ? [] : [{ text: t("Battle.Off") }],
    chips: [...source, ...conditions.filter((name) => name !== effect.name)].map((text) => ({ text })),
    buttons: editable ? buttonsFor(effect) : [],
  };
}

export function effectSections(bearer: Bearer, editable: boolean): Section[] {
  const rows = effectsOn(bearer).map((effect) => rowFor(effect, bearer, editable));
  const hint = "items" in bearer ? "Effects.None" : "Effects.ItemHint";
  return [
    {
      rows,
      note: rows.length ? "" : t(hint),
      buttons: editable ? [button("addEffect", "Effects.Add", { quiet: true })] : [],
    },
  ];
}

const onEffect =
  (run: (effect: Effect, bearer: Bearer) => unknown): Commands<Bearer>[string] =>
  (bearer, { key }) => {
    const effect = effectsOn(bearer).find(({ uuid }) => uuid === key);
    return effect && run(effect, bearer);
  };

export const EFFECT_COMMANDS = {
  async addEffect(bearer) {
    const data = { name: t("Effects.New"), img: "items" in bearer ? iconPath("type:feature") : bearer.img };
    return openSheet(await ActiveEffect.implementation.create(data, { parent: bearer }));
  },
  editEffect: onEffect(openSheet),
  toggleEffect: onEffect((effect) => effect.update({ disabled: !effect.disabled })),
  deleteEffect: onEffect(async (effect, { uuid }) => {
    if (isRulesOwn(effect)) return act({ action: "endEffect", actor: uuid, effect: effect.id ?? "" });
    return (
      (await confirm(effect.name, t("Prompt.Delete", { item: effect.name }), t("Action.Delete"))) && effect.delete()
    );
  }),
} satisfies Commands<Bearer>;
