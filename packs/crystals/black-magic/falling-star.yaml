name: Falling Star
type: crystal
icon: meteor-impact orange
description: >-
  Point, and a straggler from the Meteorfall finally arrives. One foe takes 4d6 + INT physical damage and is knocked
  prone; if your spell check misses, it takes half and keeps its feet.
system:
  school: black
  mana: 3
  rarity: rare
  price: 300
  effects:
    - { type: damage, formula: 4d6, damageType: physical, half: true }
    - { type: condition, condition: prone }
