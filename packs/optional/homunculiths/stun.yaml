name: Stun
type: crystal
icon: knocked-out-stars gold
description: >-
  A gong sounds inside one foe's skull: on a hit, roll one magic die + INT as psychic damage. The target is also
  slowed for the rest of this round and three more, losing its turn in the odd-numbered ones.
system:
  ruleSet: homunculiths
  school: black
  mana: 2
  rarity: rare
  price: 200
  effects:
    - { type: damage, formula: 1d6, damageType: psychic }
    - { type: condition, condition: slowed, rounds: 3 }
