name: Cave Ape
type: monster
icon: punch violet
description: >-
  Generations in the dark have turned its fur the colour of dusk. It owns one good rock, and you are about to be lent
  it.
notes: >-
  It throws its Good Rock first, which can leave a hero slowed, and then wades in with its fists. Radiance deals double
  damage. It wants the rock back afterward, and thinks well of anyone who hands it over.
system:
  danger: level1
  hitDice: 3
  hp: { value: 13, max: 13 }
  ac: 12
  morale: 3
  size: large
  appearing: 1d3
  attitude: wary
  defenses: { weak: [radiance] }
  loot: { coins: 2d6, table: small-hoard, chance: 2 }
  pattern:
    - { item: good-rock, target: random }
    - { item: knuckles, target: melee, repeats: true }
items:
  - name: Knuckles
    type: weapon
    icon: punch violet
    description: >-
      Two long arms come down for 1d3 damage each.
    system:
      edges: [bludgeoning]
      damage: 1d3
      strikes: 2
      properties: [natural]
      price: 0
      encumbers: false
  - name: Good Rock
    type: crystal
    icon: falling-rocks steel
    description: >-
      Once a fight, it throws overarm. A hit deals 1d6 damage. Pass a CON save or be slowed for 2 rounds.
    system:
      price: 0
      uses: { max: 1, per: fight }
      effects:
        - { type: damage, formula: 1d6, damageType: physical }
        - { type: condition, condition: slowed, rounds: 2, save: con }
