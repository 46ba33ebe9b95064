name: Glacier's Jaw
type: weapon
icon: magic-axe ice
description: >-
  It bites slowly, and mountains have given way to it. This **magical**, **two-handed** +2 axe adds 2 to hit and to its
  1d10 damage, and deals a further 1d4 ice.
system:
  edges: [slashing]
  rarity: rare
  price: 1400
  damage: 1d10
  plus: 2
  properties: [twoHanded, magical]
  variants: { signatureWeapons: { family: axe } }
  effects:
    - { type: damage, formula: 1d4, damageType: ice }
