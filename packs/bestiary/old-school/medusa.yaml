name: Medusa
type: monster
icon: evil-eyes green
description: >-
  The finest sculptor of the age, and she has never owned a chisel. Her hair would like a word with you.
notes: >-
  She stiffens the whole party with a glance, lets her hair bite, and then turns one hero to stone for 3 rounds. It
  wears off; the statues in her garden sat for longer. She is lonely, and very good company for anyone in a blindfold.
system:
  danger: level3
  hitDice: 9
  hp: { value: 40, max: 40 }
  ac: 15
  morale: 6
  size: medium
  appearing: "1"
  magicDefense: 13
  attitude: wary
  tags: [sentient]
  loot: { coins: 8d20, table: middling-hoard, chance: 4, steal: "@antidote" }
  pattern:
    - { item: rough-sketch }
    - { item: bad-hair, target: random, repeats: true }
    - { item: finished-work, target: lastAttacker, line: "Hold that pose." }
    - { item: bad-hair, target: random }
items:
  - name: Bad Hair
    type: weapon
    icon: needle-jaws green
    description: >-
      Four snakes strike for 1d4 damage each. Pass a CON save or be poisoned for 2 rounds.
    system:
      edges: [piercing]
      damage: 1d4
      strikes: 4
      properties: [natural]
      effects:
        - { type: condition, condition: poisoned, rounds: 2, save: con }
      price: 0
      encumbers: false
  - name: Rough Sketch
    type: crystal
    icon: tired-eye green
    description: >-
      Once a fight, she glances over every foe. On a hit, pass a CON save or be slowed for 2 rounds.
    system:
      price: 0
      target: foes
      uses: { max: 1, per: fight }
      effects:
        - { type: condition, condition: slowed, rounds: 2, save: con }
  - name: Finished Work
    type: crystal
    icon: evil-eyes gold
    description: >-
      She takes a proper look at one foe. On a hit, pass a CON save or be stone, and paralysed, for 3 rounds.
    system:
      price: 0
      effects:
        - { type: condition, condition: paralysed, rounds: 3, save: con }
