name: Wood Axe
type: weapon
icon: wood-axe brown
description: >-
  All its weight is in the head, since trees never hit back. It deals 1d8 and is **two-handed** and **unbalanced**: a
  natural 1 leaves you at −2 AC until your next turn.
system:
  edges: [slashing]
  damage: 1d8
  unbalanced: 1
  properties: [twoHanded]
  variants: { signatureWeapons: { family: axe } }
