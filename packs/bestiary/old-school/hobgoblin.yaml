name: Hobgoblin
type: monster
description: >-
  Its boots are polished, its shield is straight, and it has written orders concerning you.
notes: >-
  They fight by the drill book: lock shields, thrust three times at whoever is in the melee, and begin again. Anything
  with a wax seal on it will be passed up the chain of command, which takes days.
system:
  danger: level2
  hitDice: 3
  hitDiceModifier: 4
  hp: { value: 17, max: 17 }
  ac: 13
  morale: 5
  size: medium
  appearing: 1d4+2
  tags: [sentient]
  loot: { coins: 3d6, table: small-hoard, chance: 2 }
  pattern:
    - { item: lock-shields, line: '"By the numbers! One!"' }
    - { item: regulation-glaive, target: melee }
    - { item: regulation-glaive, target: melee }
    - { item: regulation-glaive, target: melee }
items:
  - name: Regulation Glaive
    type: weapon
    icon: barbed-spear steel
    description: >-
      One pace forward and one thrust, at **reach**, for 1d6 damage.
    system:
      edges: [piercing]
      damage: 1d6
      properties: [reach]
      price: 0
      encumbers: false
  - name: Lock Shields
    type: crystal
    icon: surrounded-shield red
    description: >-
      It takes its place in the wall, for +2 AC for 3 rounds.
    system:
      price: 0
      target: self
      effects:
        - { type: modifiers, modifiers: [{ stat: ac, value: 2 }], rounds: 3 }
