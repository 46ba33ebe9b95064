name: Inferno
type: crystal
icon: fire-zone red
description: >-
  For one breath it is the night of the Meteorfall again. Everyone in the melee, friends included, takes 3d6 + INT
  fire damage, halved for those your spell check misses.
system:
  school: black
  mana: 3
  rarity: rare
  price: 300
  target: area
  effects:
    - { type: damage, formula: 3d6, damageType: fire, half: true }
