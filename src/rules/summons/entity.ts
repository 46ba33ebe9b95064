import { MONSTER_HIT_DIE, NO_ABILITIES } from "../creatures/monsters";
import type { Summon } from "../creatures/types";
import damage from "../effects/kinds/damage";
import { innateSpell, naturalWeapon } from "../items/blanks";
import type { Nexus } from "../items/types";
import { blankState } from "../schema";

const ELEMENTAL_DAMAGE = "3d6";

export const diceLeft = ({ entity, lost }: Nexus): number => Math.max(0, entity.hitDice - lost);

/** The entity that a nexus holds, before it is summoned. All that it can do comes from the nexus. */
export function entityOf(nexus: Nexus, id: string, summoner: { id: string; side: Summon["side"] }): Summon {
  const { name, img, aspect, entity } = nexus;
  const attacks = entity.attacks.map(({ name: attack, ranged, ...numbers }, index) =>
    naturalWeapon(`attack${index}`, attack, img, {
      ...numbers,
      properties: ranged ? ["natural", "magical", "ranged"] : ["natural", "magical"],
    }),
  );
  const { target, effects, chain, line, interrupt, slow, uses } = nexus;
  return {
    ...blankState("summon"),
    id,
    name,
    img: entity.sprite || img,
    hidden: false,
    gold: 0,
    side: summoner.side,
    summoner: summoner.id,
    nexus: nexus.id,
    mounted: false,
    level: entity.hitDice,
    hitDie: MONSTER_HIT_DIE,
    abilities: NO_ABILITIES,
    ac: entity.ac,
    magicDefense: entity.magicDefense,
    hp: { value: 0, max: 0 },
    mana: { value: 0, max: 0, temp: 0 },
    defenses: { weak: [], resist: [], immune: [aspect], conditions: [] },
    tags: entity.tags,

    effects: [],
    items: [
      ...attacks,
      innateSpell("elemental", name, img, {
        effects: [damage.make({ formula: ELEMENTAL_DAMAGE, damageType: aspect, half: true })],
      }),
      innateSpell("special", nexus.specialName || name, img, { target, effects, chain, line, interrupt, slow, uses }),
    ],
  };
}
