import { say } from "../../actions/cards/wording";
import { artPath, type Art } from "../../actions/library/art";
import { currentRules } from "../../actions/records/rules-in-force";
import { t } from "../../foundry/i18n";
import { iconPath } from "../../foundry/system";
import {
  arrayOf,
  ARRAYS,
  bareCharacter,
  crystalAllowance,
  crystalsFor,
  featuresFor,
  KIT_SIZE,
  type Blueprint,
  type CreationStep,
  type Options,
} from "../../rules/creation/blueprint";
import { signed } from "../../rules/dice/terms";
import type { ItemState } from "../../rules/items/types";
import { ABILITIES } from "../../rules/vocabulary";
import { spriteName } from "../forms/gallery";
import type { RowView } from "../shared/kit/widgets";
import { actionChips } from "../shared/rows/action-chips";
import { blurbOf } from "../shared/rows/blurb";
import { itemChips } from "../shared/rows/item-chips";
import { classLine } from "../shared/rows/people";
import { looksFor } from "./build";

function optionsAt(
  step: CreationStep,
  options: Options,
  blueprint: Blueprint,
): [offered: ItemState[], chosen: (ItemState | undefined)[]] {
  const lists: Partial<Record<CreationStep, ReturnType<typeof optionsAt>>> = {
    class: [options.classes.map((grant) => grant.class), [blueprint.grant?.class]],
    feature: [featuresFor(options, blueprint), [blueprint.feature]],
    weapon: [options.weapons, [blueprint.weapon]],
    crystals: [crystalsFor(options, blueprint), blueprint.crystals],
    kit: [options.kit, blueprint.kit],
  };
  return lists[step] ?? [[], []];
}

function abilityRows({ abilities }: Blueprint) {
  const scores = [...new Set(Object.values(abilities))].sort((a, b) => b - a);
  return ABILITIES.map((id): RowView => {
    const name = t(`Ability.${id}`);
    const buttons = scores.map((score) => ({
      action: "score",
      value: String(score),
      label: signed(score),
      name: `${name} ${signed(score)}`,
      pressed: score === abilities[id] ? ("true" as const) : ("false" as const),
    }));
    return { subject: id, name, chips: [{ text: t(`Creator.Uses.${id}`) }], buttons };
  });
}

function preview(blueprint: Blueprint) {
  const { name, img, grant, abilities, feature, weapon, crystals, kit } = blueprint;
  const bare = bareCharacter(blueprint);
  const character = { ...bare, items: [...bare.items, ...(feature ? [feature] : [])] };
  const rules = currentRules();
  const rowOf = (item: ItemState): RowView => ({
    name: item.name,
    img: item.img,
    chips: item.type === "weapon" || item.type === "crystal" ? actionChips(rules, character, item) : [],
  });
  return {
    name: name || t("Creator.Unnamed"),
    img: img || iconPath("type:character"),
    subtitle: grant ? classLine(character) : "",
    tiles: [
      { label: t("Pool.hp"), value: `d${character.hitDie}${abilities.con ? signed(abilities.con) : ""}` },
      { label: t("Field.ac"), value: character.ac },
      { label: say(rules.magic.poolName), value: rules.magic.maxMana(character) },
    ],
    abilities: ABILITIES.map((id) => ({ text: `${t(`Ability.${id}`)} ${signed(abilities[id])}` })),
    rows: [weapon, ...crystals, ...(grant?.features ?? []), feature, ...kit]
      .filter((item) => item !== undefined)
      .map(rowOf),
  };
}

export async function creatorView(
  art: Art,
  options: Options,
  blueprint: Blueprint,
  steps: { id: CreationStep; done: boolean }[],
  step: CreationStep,
  promoting: boolean,
) {
  const [offered, chosen] = optionsAt(step, options, blueprint);
  const cards = offered.map(async (item) => {
    const count = chosen.filter((other) => other?.origin === item.origin).length;
    return {
      value: item.origin,
      name: item.name,
      img: item.img,
      chips: itemChips(item, false),
      blurb: await blurbOf(item),
      pressed: count > 0,
      count: count > 1 && count,
    };
  });
  const arrays = Object.entries(ARRAYS).map(([value, scores]) => ({
    action: "array",
    value,
    label: t(`Creator.Array.${value}`),
    tip: scores.join(" "),
    pressed: String(value === arrayOf(blueprint.abilities)),
  }));
  return {
    promoting,
    steps: steps.map(({ id, done }) => ({ id, done, label: t(`Creator.Step.${id}`), current: id === step })),
    prompt: t(`Creator.Needs.${step}`, { count: step === "kit" ? KIT_SIZE : crystalAllowance(blueprint) }),
    last: step === steps.at(-1)?.id,
    step,
    cards: await Promise.all(cards),
    abilities: step === "abilities" && { arrays, rows: abilityRows(blueprint) },
    looks:
      step === "look" &&
      looksFor(art, blueprint.grant).map((id) => {
        const img = artPath("sprites", id);
        return { img, name: spriteName(art, id), pressed: img === blueprint.img };
      }),
    typedName: blueprint.name,
    preview: preview(blueprint),
  };
}

export type CreatorContext = Awaited<ReturnType<typeof creatorView>>;
