import { currentRules } from "../actions/world/rules-in-force";
import { throwDie } from "../dice/foundry-dice";
import { averageHitPoints } from "../rules/creatures/monsters";
import { followEdit } from "../rules/creatures/pools";
import { isCreature, isPerson } from "../rules/creatures/types";
import { valueAt } from "../rules/engine/differences";
import { ABILITIES } from "../rules/vocabulary";

const FOLLOWERS = ["hp.value", "hp.max", "mana.value", "unshaken", "pastZero"];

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

  const after = { ...before, ...structuredClone({ hp: before.hp, mana: before.mana, abilities: before.abilities }) };
  const changes: Record<string, unknown> = {};
  let maxHP = written("hp.max") === undefined ? undefined : before.hp.max + moved("hp.max");
  if (isPerson(after)) {
    for (const ability of ABILITIES) after.abilities[ability] += moved(`abilities.${ability}`);
    after.level += moved("level");
    after.magicPoints = (after.magicPoints ?? 0) + moved("magicPoints");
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
  for (const path of FOLLOWERS) {
    const by = Number(valueAt(after, path)) - Number(valueAt(before, path));
    const isClamped = path.endsWith(".value") && written(path) !== undefined;
    if (isClamped) changes[`system.${path}`] = valueAt(after, path);
    else if (by && written(path) === undefined) changes[`system.${path}`] = stored(path) + by;
  }
  return changes;
}
