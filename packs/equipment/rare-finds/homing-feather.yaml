name: Homing Feather
type: consumable
icon: feather gold
description: >-
  Lay it on still lips, and it flies off to fetch what left them. One newly dead ally returns to life with 1d6 hit
  points, and the feather is gone. It doesn't encumber.
system:
  rarity: rare
  price: 500
  encumbers: false
  effects:
    - { type: heal, formula: 1d6, revives: true }
