name: Cinder Oath
type: weapon
icon: shining-sword orange
description: >-
  Quenched in a crater that was still burning, and never cooled. This **magical** +1 sword adds 1 to hit and to its
  1d10 damage, and deals a further 1d6 fire. It has **quickdraw** and **riposte**.
system:
  edges: [slashing]
  rarity: rare
  price: 1200
  damage: 1d10
  plus: 1
  properties: [quickdraw, riposte, magical]
  variants: { signatureWeapons: { family: sword } }
  effects:
    - { type: damage, formula: 1d6, damageType: fire }
