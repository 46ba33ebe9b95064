name: Green Dragon
type: monster
icon: dragon-spiral green
description: >-
  Barely sixty years old, and all neck and elbows. The leaves turn brown where it has been whispering.
notes: >-
  Its hoard so far is a kettle and some buckles, and it lies about this. It opens with Sour Breath, which goes on
  burning after the cloud has cleared, and then snaps at the weakest hero. It bargains as soon as it is losing, and
  keeps the letter of its word.
system:
  danger: level3
  hitDice: 7
  hp: { value: 31, max: 31 }
  ac: 15
  magicDefense: 13
  morale: 3
  size: large
  appearing: "1"
  tags: [flying, sentient]
  defenses: { weak: [lightning], immune: [acid] }
  loot: { coins: 8d20, table: middling-hoard, chance: 4 }
  pattern:
    - { item: sour-breath, line: '"Come closer. I have a secret."' }
    - { item: quick-jaws, target: weakest, repeats: true }
    - { item: quick-jaws, target: lastAttacker }
items:
  - name: Quick Jaws
    type: weapon
    icon: needle-jaws green
    description: >-
      It snaps twice, for 1d6 damage each time.
    system:
      edges: [piercing]
      damage: 1d6
      strikes: 2
      properties: [natural]
      price: 0
      encumbers: false
  - name: Sour Breath
    type: crystal
    icon: poison-cloud green
    description: >-
      Once a fight, a low fog rolls over every foe. Those it hits take 1d4 acid damage each round for 3 rounds.
    system:
      price: 0
      target: foes
      uses: { max: 1, per: fight }
      effects:
        - { type: damageEachRound, formula: 1d4, damageType: acid, rounds: 3 }
