name: Glass Scorpion
type: monster
description: >-
  Bottle green and big as a cart, with one drop of molten gold in its tail.
notes: >-
  It holds with its claws, and stings in the same round if it can. Ice cracks it for double damage. It is drawn to the
  warmest thing in sight, so a thrown torch leads it off.
system:
  danger: level3
  hitDice: 4
  hp: { value: 26, max: 26 }
  ac: 13
  morale: 4
  size: large
  appearing: 1d3+1
  hitDiceModifier: 8
  defenses: { weak: [ice], resist: [fire] }
  loot: { coins: 6d6, table: small-hoard, chance: 3 }
items:
  - name: Pincer
    type: weapon
    icon: crab-claw green
    description: >-
      It closes with a squeak.
    system:
      edges: [slashing]
      damage: 1d4
      properties: [natural]
      price: 0
      encumbers: false
  - name: Molten Sting
    type: weapon
    icon: wasp-sting orange
    description: >-
      A bead of hot glass goes under the skin.
    system:
      damage: 1d3
      damageType: fire
      effects:
        - { type: condition, condition: poisoned, rounds: 2, save: con }
      properties: [natural]
      price: 0
      encumbers: false
