name: Steel Spear
type: weapon
icon: barbed-spear steel
description: >-
  A willow leaf of bright metal on a long ash shaft. It deals 1d8 and is **throwable**, and its **reach** strikes into
  the melee from range.
system:
  edges: [piercing]
  rarity: uncommon
  price: 60
  damage: 1d8
  properties: [reach, throwable]
  variants: { signatureWeapons: { family: spear } }
