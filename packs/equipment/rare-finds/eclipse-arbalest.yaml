name: Eclipse Arbalest
type: weapon
icon: crossbow violet
description: >-
  Candles lean away when it is cocked. This **magical** +1 crossbow is **ranged** and **two-handed**. It adds DEX + 1
  to hit, and deals 1d8+1 and a further 1d6 shadow.
system:
  edges: [piercing]
  rarity: rare
  price: 1000
  damage: 1d8
  plus: 1
  properties: [ranged, twoHanded, magical]
  variants: { signatureWeapons: { family: crossbow } }
  effects:
    - { type: damage, formula: 1d6, damageType: shadow }
