name: Surveyor's Lens
type: gear
icon: spectacle-lenses gold
description: >-
  Ground from crater glass, it makes every seam and scratch glow faintly. While you carry it, your Search chance
  improves by 1. It doesn't encumber.
system:
  rarity: uncommon
  price: 80
  encumbers: false
  modifiers: [{ stat: search, value: 1 }]
