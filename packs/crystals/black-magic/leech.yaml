name: Leech
type: crystal
icon: leeching-worm violet
description: >-
  A thread of shadow fastens on one foe and drinks, dealing 1d6 + INT shadow damage on a hit. The first time it hits
  each enemy in a fight, you gain 1d4 temporary mana.
system:
  school: black
  mana: 2
  rarity: rare
  price: 200
  effects:
    - { type: damage, formula: 1d6, damageType: shadow }
    - { type: leech, formula: 1d4 }
