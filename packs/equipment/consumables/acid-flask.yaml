name: Acid Flask
type: consumable
icon: fizzing-flask green
description: >-
  Milked from a slime, and slowly eating its way out. Throw it at a foe and roll 1d20 + level against its magic
  defense, for 2d8 acid damage or half on a miss.
system:
  rarity: uncommon
  price: 50
  target: foe
  effects:
    - { type: damage, formula: 2d8, damageType: acid, half: true }
