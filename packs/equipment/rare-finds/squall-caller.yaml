name: Squall Caller
type: weapon
icon: lightning-bow blue
description: >-
  Draw it and your hair stands on end. This **magical** +1 bow is **ranged** and **two-handed**. It adds DEX + 1 to
  hit, and deals 1d10+1 and a further 1d6 lightning.
system:
  edges: [piercing]
  rarity: rare
  price: 1200
  damage: 1d10
  plus: 1
  properties: [ranged, twoHanded, magical]
  variants: { signatureWeapons: { family: bow } }
  effects:
    - { type: damage, formula: 1d6, damageType: lightning }
