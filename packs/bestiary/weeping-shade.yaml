name: Weeping Shade
type: monster
icon: floating-ghost blue
description: >-
  A stain on the air in the shape of a mourner. It goes from ruin to ruin, looking into every face.
notes: >-
  It is searching for someone lost in the Meteorfall, and lashes out at each disappointment. It halves non-magical
  damage; radiance deals double, and @[cure] burns it. True news of the missing one, good or bad, releases it.
system:
  danger: level3
  hitDice: 3
  hp: { value: 13, max: 13 }
  ac: 12
  morale: 5
  size: medium
  appearing: 1d4+2
  magicDefense: 12
  tags: [undead, shadow, sentient]
  defenses: { weak: [radiance], resist: [nonMagical, ice], immune: [shadow] }
  loot: { coins: 4d6, table: middling-hoard, chance: 1 }
items:
  - name: Cold Caress
    type: weapon
    icon: skeletal-hand blue
    description: >-
      It cups your cheek for 1d6 shadow damage. Pass a CON save or be weakened for 1 round.
    system:
      damage: 1d6
      damageType: shadow
      effects:
        - { type: condition, condition: weakened, rounds: 1, save: con }
      properties: [natural]
      price: 0
      encumbers: false
  - name: Keen
    type: crystal
    icon: screaming blue
    description: >-
      Once a fight, its grief breaks over every foe. A hit deals 1d4 psychic damage.
    system:
      price: 0
      target: foes
      uses: { max: 1, per: fight }
      effects:
        - { type: damage, formula: 1d4, damageType: psychic }
