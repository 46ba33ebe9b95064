name: Steel Mace
type: weapon
icon: flanged-mace steel
description: >-
  Six flanges, and no wrong way to hold it. It has +1 to hit, deals 1d8 and leaves a hand free.
system:
  edges: [bludgeoning]
  rarity: uncommon
  price: 50
  damage: 1d8
  attackBonus: 1
  variants: { signatureWeapons: { family: mace } }
