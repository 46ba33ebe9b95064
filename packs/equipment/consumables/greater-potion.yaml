name: Greater Potion
type: consumable
icon: heart-bottle red
description: >-
  Boiled down until the spoon stands up in it. One draught restores 3d8+3 hit points.
system:
  rarity: uncommon
  price: 150
  effects:
    - { type: heal, formula: 3d8+3 }
