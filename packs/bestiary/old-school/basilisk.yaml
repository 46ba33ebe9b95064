name: Basilisk
type: monster
icon: evil-eyes violet
description: >-
  A low, slow lizard with a crown of spines. It has never had to hurry, and its valley is full of very good statues of
  sparrows.
notes: >-
  It spends a round opening its inner eyelid, then turns Stony Stare on one hero, then bites twice. Any radiance during
  the wind-up dazzles it and spoils the stare. The stone wears off anything bigger than a hen. Nobody has ever shown it
  a mirror.
system:
  danger: easy
  hitDice: 5
  hp: { value: 22, max: 22 }
  ac: 14
  magicDefense: 13
  morale: 4
  size: large
  appearing: "1"
  defenses: { weak: [radiance], resist: [acid] }
  loot: { coins: 4d20, table: middling-hoard, chance: 2 }
  pattern:
    - { line: "A milky lid slides back from its eye, and the grass goes grey.", windUp: true, spoiledBy: radiance }
    - { item: stony-stare, target: random }
    - { item: gravel-teeth, target: melee }
    - { item: gravel-teeth, target: lastAttacker }
items:
  - name: Gravel Teeth
    type: weapon
    icon: toad-teeth steel
    description: >-
      Teeth made for chewing statues deal 2d4 damage.
    system:
      edges: [bludgeoning]
      damage: 2d4
      properties: [natural]
      price: 0
      encumbers: false
  - name: Stony Stare
    type: crystal
    icon: warlock-eye green
    description: >-
      One foe goes grey from the boots up. On a hit, pass a CON save or be paralysed for 3 rounds.
    system:
      price: 0
      effects:
        - { type: condition, condition: paralysed, rounds: 3, save: con }
