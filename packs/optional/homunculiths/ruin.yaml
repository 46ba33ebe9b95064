name: Ruin
type: crystal
icon: broken-wall red
description: >-
  A century of rust and rot falls on one foe in a heartbeat. Roll three of your magic dice + INT as shadow damage,
  halved if your spell check misses. A hit also leaves it with −2 AC until the fight ends.
system:
  ruleSet: homunculiths
  school: black
  mana: 3
  rarity: rare
  price: 300
  effects:
    - { type: damage, formula: 3d6, damageType: shadow, half: true }
    - { type: modifiers, modifiers: [{ stat: ac, value: -2 }] }
