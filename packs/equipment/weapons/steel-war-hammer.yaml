name: Steel War Hammer
type: weapon
icon: warhammer steel
description: >-
  One face for shells and one for doors. It deals 1d8+1 and improves your Force chance by 1.
system:
  edges: [bludgeoning]
  rarity: uncommon
  price: 60
  damage: 1d8+1
  toolFor: [force]
  variants: { signatureWeapons: { family: war-hammer } }
