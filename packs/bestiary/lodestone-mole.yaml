name: Lodestone Mole
type: monster
icon: mole brown
description: >-
  A mole the size of an armchair, shaggy with nails, spoons and horseshoes. Eating meteor iron gave it speech, and it
  has opinions.
notes: >-
  It would much rather gossip than fight, and sells directions for anything made of iron. Radiance and lightning deal
  double damage. Threatened, it drags the biggest weapon off course and digs for safety.
system:
  danger: easy
  hitDice: 2
  hp: { value: 9, max: 9 }
  ac: 13
  morale: 2
  size: medium
  appearing: "1"
  attitude: open
  tags: [sentient]
  defenses: { weak: [radiance, lightning], resist: [shadow] }
  loot: { coins: 3d6, table: small-hoard, chance: 2 }
items:
  - name: Spade Claws
    type: weapon
    icon: claws brown
    description: >-
      A paw meant for bedrock swipes for 1d6 damage.
    system:
      edges: [slashing]
      damage: 1d6
      properties: [natural]
      price: 0
      encumbers: false
  - name: Iron Tug
    type: crystal
    icon: magnet-blast blue
    description: >-
      Its fur stands up and one foe's gear lurches toward it. A hit gives −2 to attacks for 2 rounds.
    system:
      price: 0
      effects:
        - { type: modifiers, modifiers: [{ stat: attack, value: -2 }], rounds: 2 }
