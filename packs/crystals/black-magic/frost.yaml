name: Frost
type: crystal
icon: ice-bolt ice
description: >-
  Rime races over the ground and climbs one foe for 1d8 + INT ice damage, halved if your spell check misses. Hit or
  miss, the target is chilled: −1 to physical actions on its next turn.
system:
  school: black
  rarity: uncommon
  price: 100
  effects:
    - { type: damage, formula: 1d8, damageType: ice, half: true }
    - { type: chill }
