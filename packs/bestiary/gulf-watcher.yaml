name: Gulf Watcher
type: monster
icon: eyestalk violet
description: >-
  An eye as wide as a cartwheel hangs over the crater in a skirt of night. Something very far away is looking through
  it.
notes: >-
  It follows the party for a day before it begins its experiments, and asks flat, odd questions throughout. Radiance
  deals double damage. It leaves satisfied if shown something it has never seen, such as juggling.
system:
  danger: level2
  hitDice: 5
  hp: { value: 22, max: 22 }
  ac: 13
  morale: 4
  size: large
  appearing: "1"
  magicDefense: 14
  attitude: wary
  tags: [flying, shadow, sentient]
  defenses: { weak: [radiance], resist: [shadow, ice, psychic] }
  loot: { coins: 8d6, table: middling-hoard, chance: 3 }
items:
  - name: Black Ray
    type: weapon
    icon: sinusoidal-beam violet
    description: >-
      A line of starless dark: a **ranged** attack for 1d10 shadow damage.
    system:
      damage: 1d10
      damageType: shadow
      properties: [natural, ranged]
      price: 0
      encumbers: false
  - name: Turn the Pages
    type: crystal
    icon: brain-tentacle pink
    description: >-
      It leafs through one foe's memories. A hit deals 1d6 psychic damage and confuses for 1 round.
    system:
      price: 0
      effects:
        - { type: damage, formula: 1d6, damageType: psychic }
        - { type: condition, condition: confused, rounds: 1 }
