name: Whiteout
type: crystal
icon: snowing ice
description: >-
  A howling wall of snow parts around your friends and buries the rest. Every foe takes 2d6 + INT ice damage, halved
  for those your spell check misses. Hit or miss, each is chilled: −1 to physical actions on its next turn.
system:
  school: black
  mana: 3
  rarity: rare
  price: 300
  target: foes
  effects:
    - { type: damage, formula: 2d6, damageType: ice, half: true }
    - { type: chill }
