name: Ogre
type: monster
description: >-
  It has a club in one hand and lunch in the other, and seldom mixes them up.
notes: >-
  It swings twice and then stops for a bite, which heals it, for as long as the ham lasts. Psychic damage is doubled.
  It will let anyone pass who can describe a better meal further down the road.
system:
  danger: level2
  hitDice: 7
  hitDiceModifier: 5
  hp: { value: 36, max: 36 }
  ac: 11
  morale: 4
  size: large
  appearing: "1"
  tags: [sentient]
  defenses: { weak: [psychic] }
  loot: { coins: 5d10, table: middling-hoard, chance: 2 }
  pattern:
    - { item: gatepost, target: melee }
    - { item: gatepost, target: lastAttacker }
    - { item: lunch, line: '"Hang on. Hungry."' }
items:
  - name: Gatepost
    type: weapon
    icon: wood-club brown
    description: >-
      It comes down, nails and all, for 1d12 damage.
    system:
      edges: [bludgeoning]
      damage: 1d12
      price: 0
      encumbers: false
  - name: Lunch
    type: crystal
    icon: meat red
    description: >-
      Twice a fight, it takes a bite of ham and heals 1d6 hit points.
    system:
      price: 0
      target: self
      uses: { max: 2, per: fight }
      effects:
        - { type: heal, formula: 1d6 }
