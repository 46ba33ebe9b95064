name: Corrode
type: crystal
icon: acid-blob green
description: >-
  A hissing green gobbet splashes one foe for 2d6 + INT acid damage, halved if your spell check misses. On a hit it
  goes on eating through plate and hide: −2 AC until the fight ends.
system:
  school: black
  mana: 2
  rarity: rare
  price: 200
  effects:
    - { type: damage, formula: 2d6, damageType: acid, half: true }
    - { type: modifiers, modifiers: [{ stat: ac, value: -2 }] }
