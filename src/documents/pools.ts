import { currentRules } from "../actions/records/rules-in-force";
import { throwDie } from "../dice/foundry-dice";
import { averageHitPoints } from "../rules/creatures/monsters";
import { followEdit } from "../rules/creatures/pools";
import { isCreature, isPerson } from "../rules/creatures/types";
import { fieldDifferences } from "../rules/engine/differences";
import { copyData } from "../rules/schema/fields";
import { valueAt } from "../rules/schema/values";
import { ABILITIES } from "../rules/vocabulary";
import { SCHEMAS } from "../variants/schemas";

/** What else a write to an actor's `system` has to set for its HP and mana to obey the rules, by path. */
export function consequencesOf(actor: Actor.Implementation, system: object): Record<string, unknown> {
  const before = actor.system.snapshot();
  if (!isCreature(before) || before.type === "summon") return {};
  const stored = (path: string): number => Number(valueAt(actor._source.system, path));
  // v13 hands the changes over uncleaned, and both hand over values that haven't changed.
  const written = (path: string): number | undefined => {
    const value = Number(valueAt(system, path) ?? NaN);
    return Number.isFinite(value) ? value : undefined;
  };
  const moved = (path: string): number => (written(path) ?? stored(path)) - stored(path) || 0;

  const { hp, mana, abilities, variants = {} } = copyData({ ...before, items: [] });
  const after = {
    ...before,
    hp,
    mana,
    abilities,
    variants: foundry.utils.mergeObject(variants, valueAt(system, "variants") ?? {}),
  };
  const asWritten = copyData({ ...after, items: [], hp: before.hp, mana: before.mana });
  const changes: Record<string, unknown> = {};
  let maxHP = written("hp.max") === undefined ? undefined : before.hp.max + moved("hp.max");
  if (isPerson(after)) {
    for (const ability of ABILITIES) after.abilities[ability] += moved(`abilities.${ability}`);
    after.level += moved("level");
  } else if (maxHP !== undefined) {
    if (moved("hp.max") && written("fixedHitPoints") === undefined) changes["system.fixedHitPoints"] = true;
  } else if (
    ["hitDice", "hitDiceModifier", "fixedHitPoints"].some(moved) &&
    !(written("fixedHitPoints") ?? stored("fixedHitPoints"))
  ) {
    const now = (path: string): number => stored(path) + moved(path);
    const average = averageHitPoints({ hitDice: now("hitDice"), hitDiceModifier: now("hitDiceModifier") });
    maxHP = before.hp.max + average - stored("hp.max");
  }

  const edit = { after, maxHP, hp: written("hp.value"), mana: written("mana.value"), manaBonus: moved("bonuses.mana") };
  followEdit(currentRules(), before, edit, throwDie);
  for (const difference of fieldDifferences(SCHEMAS[after.type], actor.uuid, asWritten, after)) {
    const path = difference.path.replace("system.", "");
    if (difference.op === "add" && written(path) === undefined) changes[difference.path] = stored(path) + difference.by;
  }
  for (const path of ["hp.value", "mana.value"])
    if (written(path) !== undefined) changes[`system.${path}`] = valueAt(after, path);
  return changes;
}
