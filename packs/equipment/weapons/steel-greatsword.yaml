name: Steel Greatsword
type: weapon
icon: two-handed-sword steel
description: >-
  As tall as its first owner, who is said to have been rather tall. It is **two-handed**, has +1 to hit and deals 1d10.
system:
  edges: [slashing]
  rarity: uncommon
  price: 150
  damage: 1d10
  attackBonus: 1
  properties: [twoHanded]
  variants: { signatureWeapons: { family: sword } }
