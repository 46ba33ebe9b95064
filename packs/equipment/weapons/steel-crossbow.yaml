name: Steel Crossbow
type: weapon
icon: crossbow steel
description: >-
  A crank, a brass sight and a trigger like a held breath. It is **ranged** and **two-handed**, adds DEX + 1 to hit and
  deals 1d6+1.
system:
  edges: [piercing]
  rarity: uncommon
  price: 80
  damage: 1d6+1
  attackBonus: 1
  properties: [ranged, twoHanded]
  variants: { signatureWeapons: { family: crossbow } }
