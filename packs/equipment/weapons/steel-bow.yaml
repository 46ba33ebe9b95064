name: Steel Bow
type: weapon
icon: bow-arrow steel
description: >-
  Its limbs are leaf springs from a carriage with nowhere left to go. It is **ranged** and **two-handed**, adds DEX + 1
  to hit and deals 1d10.
system:
  edges: [piercing]
  rarity: uncommon
  price: 80
  damage: 1d10
  attackBonus: 1
  properties: [ranged, twoHanded]
  variants: { signatureWeapons: { family: bow } }
