name: Bolt
type: crystal
icon: focused-lightning blue
description: >-
  The stone spits a blue thunderbolt at one foe. Roll two of your magic dice + INT as lightning damage, halved if your
  spell check misses.
system:
  ruleSet: homunculiths
  school: black
  rarity: uncommon
  price: 100
  effects:
    - { type: damage, formula: 2d6, damageType: lightning, half: true }
