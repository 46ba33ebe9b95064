name: Blaze
type: crystal
icon: fire-ray orange
description: >-
  An ember still falling, somewhere deep inside the stone. Loose it at one foe for 2d6 + INT fire damage, halved if
  your spell check misses.
system:
  school: black
  rarity: uncommon
  price: 100
  effects:
    - { type: damage, formula: 2d6, damageType: fire, half: true }
