name: Steel Axe
type: weapon
icon: battle-axe steel
description: >-
  This one was never meant for trees. It is **two-handed** and deals 1d10+1, but is **unbalanced**: a natural 1 leaves
  you at −2 AC until your next turn.
system:
  edges: [slashing]
  rarity: uncommon
  price: 60
  damage: 1d10+1
  unbalanced: 1
  properties: [twoHanded]
  variants: { signatureWeapons: { family: axe } }
