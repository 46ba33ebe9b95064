name: Frost Flask
type: consumable
icon: snow-bottle ice
description: >-
  A whole bad winter under one cork. Throw it at a foe and roll 1d20 + level against its magic defense, for 2d6 ice
  damage or half on a miss. Either way it has −1 on physical actions in its next turn.
system:
  rarity: uncommon
  price: 50
  target: foe
  effects:
    - { type: damage, formula: 2d6, damageType: ice, half: true }
    - { type: chill }
