name: Steel Sword
type: weapon
icon: broadsword steel
description: >-
  A real edge at last, with the smith's thumbprint etched at the hilt. It deals 1d8. **Quickdraw** readies it as you
  strike, and once a round you **riposte** a melee attack that misses you on a natural 5 or less.
system:
  edges: [slashing]
  rarity: uncommon
  price: 75
  damage: 1d8
  properties: [quickdraw, riposte]
  variants: { signatureWeapons: { family: sword } }
