name: Star-Iron Sword
type: weapon
icon: rune-sword steel
description: >-
  Dark metal flecked with lights that keep to the night sky's hours. This **magical** +1 sword adds 1 to hit and to its
  1d8 damage. It has **quickdraw** and **riposte**.
system:
  edges: [slashing]
  rarity: rare
  price: 500
  damage: 1d8
  plus: 1
  properties: [quickdraw, riposte, magical]
  variants: { signatureWeapons: { family: sword } }
