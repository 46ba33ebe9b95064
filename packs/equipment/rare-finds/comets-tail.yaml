name: Comet's Tail
type: weapon
icon: sun-spear ice
description: >-
  A streak of pale sparks hangs wherever its point has been. This **magical** +2 spear adds 2 to hit and to its 1d10
  damage. It has **reach** and is **throwable**.
system:
  edges: [piercing]
  rarity: rare
  price: 1100
  damage: 1d10
  plus: 2
  properties: [reach, throwable, magical]
  variants: { signatureWeapons: { family: spear } }
