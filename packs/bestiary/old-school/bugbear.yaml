name: Bugbear
type: monster
description: >-
  Seven feet of fur and bad intentions, on tiptoe, in somebody else's socks.
notes: >-
  It slips out of sight, clubs the weakest hero, and stays for one more swing before it hides again. It cares more for
  the fright than for the loot, and sulks if nobody screams.
system:
  danger: level2
  hitDice: 4
  hitDiceModifier: 3
  hp: { value: 21, max: 21 }
  ac: 12
  morale: 3
  size: medium
  appearing: 1d3+1
  tags: [sentient]
  loot: { coins: 4d6, table: small-hoard, chance: 3 }
  pattern:
    - { item: stockinged-feet, line: "It was there a moment ago." }
    - { item: morning-star, target: weakest, line: '"Boo."' }
    - { item: morning-star, target: lastAttacker }
items:
  - name: Morning Star
    type: weapon
    icon: spiked-mace steel
    description: >-
      It comes from behind, for 1d8 damage.
    system:
      edges: [bludgeoning]
      damage: 1d8
      price: 0
      encumbers: false
  - name: Stockinged Feet
    type: crystal
    icon: footprint sand
    description: >-
      It steps behind something much too small, and is invisible for up to 2 rounds.
    system:
      price: 0
      target: self
      effects:
        - { type: condition, condition: invisible, rounds: 2 }
