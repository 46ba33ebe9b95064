name: Crater Fumes
type: crystal
icon: poison-cloud green
description: >-
  The ground exhales the greasy breath of the deep craters. Every foe takes 1d8 + INT slime damage, halved for those
  your spell check misses. Those it hits are also poisoned (−2 to d20 rolls) until the fight ends.
system:
  school: black
  mana: 3
  rarity: rare
  price: 300
  target: foes
  effects:
    - { type: damage, formula: 1d8, damageType: slime, half: true }
    - { type: condition, condition: poisoned }
