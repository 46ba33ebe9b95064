name: Troll
type: monster
description: >-
  Long, green and damp, with mushrooms on its back. One hand is a good deal newer than the other.
notes: >-
  It attacks, spends a turn starting to regrow, and then goes for whoever hit it last. Fire and acid deal double
  damage, which is the way to outpace the healing. It is careless with its limbs, and may ask for one back.
system:
  danger: level3
  hitDice: 10
  hitDiceModifier: 15
  hp: { value: 60, max: 60 }
  ac: 13
  morale: 6
  size: large
  appearing: "1"
  tags: [sentient]
  defenses: { weak: [fire, acid] }
  loot: { coins: 6d12, table: middling-hoard, chance: 3 }
  pattern:
    - { item: odd-claws, target: melee }
    - { item: regrow, line: "Its wounds close with a noise like boots in mud." }
    - { item: odd-claws, target: lastAttacker, repeats: true }
items:
  - name: Odd Claws
    type: weapon
    icon: claws green
    description: >-
      The old hand and the new one rake for 1d10 damage each.
    system:
      edges: [slashing]
      damage: 1d10
      strikes: 2
      properties: [natural]
      price: 0
      encumbers: false
  - name: Regrow
    type: crystal
    icon: healing green
    description: >-
      Once a fight, its flesh begins to knit. It heals 1d6 hit points a round, for 8 rounds.
    system:
      price: 0
      target: self
      uses: { max: 1, per: fight }
      effects:
        - { type: healEachRound, formula: 1d6, rounds: 8 }
