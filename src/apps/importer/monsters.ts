import { escapeHtml, t } from "../../foundry/i18n";
import { iconPath } from "../../foundry/system";
import { MONSTER_HIT_DIE } from "../../rules/creatures/monsters";
import { moraleInSix } from "../../rules/import/numbers";
import type { StatBlock } from "../../rules/import/stat-blocks";

/** The whole paste goes in each monster's notes only while it is of a size to read. */
const LONGEST_NOTES = 20_000;

export const isComplete = ({ name, ac, hd, attacks, questions }: StatBlock): boolean =>
  Boolean(name) &&
  ac !== null &&
  hd !== null &&
  (attacks.length > 0 || !questions.some(({ id }) => id.includes("mismatch")));

function monsterData(
  { name, ac, hd, hdMod, hp, hpFormula, morale, attacks, unused }: StatBlock,
  paste: string,
): object {
  const items = attacks.map(({ name: attack, count, damage, effect = "", option }) => {
    const common = {
      name: attack ?? t("Action.Attack"),
      system: { description: effect && `<p>${escapeHtml(effect)}</p>` },
    };
    // With no damage there is nothing to roll, so it is kept for the GM to play.
    if (damage === null) return { ...common, type: "feature" };
    const numbers = {
      damage,
      strikes: count,
      routine: Math.min(option, 9),
      properties: ["natural"],
      price: 0,
      encumbers: false,
    };
    return { ...common, type: "weapon", system: { ...common.system, ...numbers } };
  });
  const system = {
    ac,
    hitDice: hpFormula ? Number(hpFormula.slice(2)) / MONSTER_HIT_DIE : hd,
    hitDiceModifier: hdMod,
    morale: moraleInSix(morale),
    ...(hp && { fixedHitPoints: true, hp: { value: hp, max: hp } }),
    notes: `<pre>${escapeHtml(paste.length <= LONGEST_NOTES ? paste : unused.join("\n"))}</pre>`,
  };
  return { name, type: "monster", img: iconPath("type:monster"), system, items };
}

export const createMonsters = (blocks: StatBlock[], paste: string): Promise<Actor.Implementation[]> =>
  Actor.implementation.createDocuments(blocks.map((block) => monsterData(block, paste) as never));
