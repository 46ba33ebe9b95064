name: Reed Stalker
type: monster
description: >-
  One of the bulrushes is keeping pace with the boat.
notes: >-
  It stands still until the last of the party has passed, so it often has surprise. Its cuts go on bleeding. Fire
  deals double damage, and it won't cross dry ground.
system:
  danger: level2
  hitDice: 3
  hp: { value: 20, max: 20 }
  ac: 12
  morale: 4
  size: large
  appearing: 1d4+2
  hitDiceModifier: 7
  defenses: { weak: [fire], resist: [slime] }
  loot: { coins: 3d6, table: small-hoard, chance: 2 }
items:
  - name: Sedge Sickles
    type: weapon
    icon: reaper-scythe green
    description: >-
      Two leaves, each with an edge like paper.
    system:
      edges: [slashing]
      damage: 1d3
      strikes: 2
      effects:
        - { type: condition, condition: bleeding, rounds: 1, save: con }
      properties: [natural]
      price: 0
      encumbers: false
