// The prompts behind an item's list of effects.
import { available } from "../../actions/library/kits";
import { t, warn } from "../../foundry/i18n";
import type { SpellCopy } from "../../rules/effects/kinds/cast";
import { KINDS, suits } from "../../rules/effects/registry";
import { absorbs } from "../../rules/effects/traits";
import { pick } from "../shared/kit/prompts";
import { editList, save } from "../shared/editing/edit";
import type { Editable } from "../shared/editing/fields";

const MAX_EFFECTS = 30;

async function chooseSpell(): Promise<SpellCopy | undefined> {
  // One that only answers another spell has nothing to cast.
  const spells = (await available("crystal")).filter((crystal) => !absorbs(crystal));
  const chosen = await pick(
    t("Field.spell"),
    spells.map((spell) => ({ spell, label: spell.name, img: spell.img, note: t(`Target.${spell.target}`) })),
  );
  if (!chosen) return undefined;
  const { name, img, target, effects, chain, line, sustain } = chosen.spell;
  return { name, img, target, effects, chain, line, sustain };
}

export async function pickSpell(document: Editable, path: string): Promise<void> {
  const spell = await chooseSpell();
  if (spell) await save(document, path, spell);
}

export async function addKind(document: Editable, path: string): Promise<void> {
  const kinds = [...KINDS.values()]
    .filter((kind) => suits(kind, document.type))
    .map((kind) => ({ kind, label: t(`Effect.${kind.type}.name`), hint: t(`Effect.${kind.type}.hint`) }))
    .sort((a, b) => a.label.localeCompare(b.label));
  const { kind } = (await pick(t("Effect.Add"), kinds)) ?? {};
  if (!kind) return;
  const effect = kind.make();
  for (const [key, field] of Object.entries(kind.fields))
    if (field.kind === "spell") Object.assign(effect, { [key]: (await chooseSpell()) ?? null });
  await editList(document, path, (effects) => {
    if (effects.length < MAX_EFFECTS) return [...effects, effect];
    warn(t("Effect.TooMany", { max: MAX_EFFECTS }));
    return effects;
  });
}
