name: Fire Flask
type: consumable
icon: fire-bottle orange
description: >-
  Lamp oil with a grudge. Throw it and roll 1d20 + level against the magic defense of everyone in the melee, friends
  included. It deals 2d6 fire damage, or half on a miss.
system:
  rarity: uncommon
  price: 75
  target: area
  effects:
    - { type: damage, formula: 2d6, damageType: fire, half: true }
