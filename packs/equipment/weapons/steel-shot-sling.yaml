name: Steel-Shot Sling
type: weapon
icon: sling steel
description: >-
  Braided cord and a pouch of mill bearings. It is **ranged**, leaves a hand free, adds DEX + 1 to hit and deals 1d6+1,
  or 1d4 with stones off the ground.
system:
  edges: [bludgeoning]
  rarity: uncommon
  price: 50
  damage: 1d6+1
  attackBonus: 1
  improvised: 1d4
  properties: [ranged]
