name: Prism Imago
type: monster
description: >-
  A butterfly whose wings are cathedral windows. Where its shadow falls, it is a beautiful day.
notes: >-
  It spreads its wings to the sun for a round, burns everyone with colour, and then slashes and dusts them one by one.
  Any fire during the wind-up smokes the glass, even a thrown coal or torch. Shadow deals double damage.
system:
  danger: level2
  hitDice: 5
  hp: { value: 88, max: 88 }
  ac: 12
  morale: 6
  size: huge
  appearing: "1"
  hitDiceModifier: 66
  fixedHitPoints: true
  magicDefense: 11
  tags: [flying]
  defenses: { weak: [shadow], immune: [radiance] }
  loot: { coins: 10d10, table: middling-hoard, chance: 6, steal: "@greater-potion" }
  boss: true
  pattern:
    - { line: "It climbs above the trees and spreads its wings against the sun.", windUp: true, spoiledBy: fire }
    - { item: rose-window }
    - { item: leaded-wing, target: random }
    - { item: glitter, target: lastAttacker }
    - { item: leaded-wing, target: weakest }
items:
  - name: Leaded Wing
    type: weapon
    icon: butterfly violet
    description: >-
      The edge of a window goes by.
    system:
      edges: [slashing]
      damage: 1d8
      properties: [natural]
      price: 0
      encumbers: false
  - name: Glitter
    type: crystal
    icon: pollen-dust pink
    description: >-
      One foe sees six of everything.
    system:
      price: 0
      effects:
        - { type: condition, condition: blinded, rounds: 1, save: con }
  - name: Rose Window
    type: crystal
    icon: sunbeams pink
    description: >-
      Sunlight comes through it in every colour, and all of them burn.
    system:
      price: 0
      target: foes
      effects:
        - { type: damage, formula: 1d4, damageType: radiance, half: true }
