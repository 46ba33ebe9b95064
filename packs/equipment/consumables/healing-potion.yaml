name: Healing Potion
type: consumable
icon: health-potion red
description: >-
  It tastes of cherries and hot iron, and wounds itch as they close. One draught restores 1d8+1 hit points.
system:
  rarity: uncommon
  price: 50
  effects:
    - { type: heal, formula: 1d8+1 }
