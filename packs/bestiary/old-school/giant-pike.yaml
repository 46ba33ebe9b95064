name: Giant Pike
type: monster
icon: needle-jaws green
description: >-
  Every angler on the river has a story about it, and for once they are all too modest.
notes: >-
  It hangs still for a round, then uses Out of the Weeds, and then bites twice. Any physical damage during the wind-up
  startles it out of the rush. Lightning deals double damage. It follows anything shiny, and has swallowed a good deal
  of it.
system:
  danger: easy
  hitDice: 4
  hp: { value: 18, max: 18 }
  ac: 12
  morale: 3
  size: large
  appearing: "1"
  defenses: { weak: [lightning], resist: [fire] }
  loot: { coins: 5d6, table: small-hoard, chance: 3 }
  pattern:
    - { line: "It sinks back among the weeds, and points itself at someone.", windUp: true, spoiledBy: physical }
    - { item: out-of-the-weeds, target: random }
    - { item: backward-teeth, target: melee }
    - { item: backward-teeth, target: lastAttacker }
items:
  - name: Backward Teeth
    type: weapon
    icon: needle-jaws white
    description: >-
      They all point toward the stomach, and deal 1d6 damage.
    system:
      edges: [piercing]
      damage: 1d6
      properties: [natural]
      price: 0
      encumbers: false
  - name: Out of the Weeds
    type: crystal
    icon: croc-jaws green
    description: >-
      It arrives before its own ripple. A hit deals 2d4 damage, and one foe bleeds for 2 rounds.
    system:
      price: 0
      effects:
        - { type: damage, formula: 2d4, damageType: physical }
        - { type: condition, condition: bleeding, rounds: 2 }
