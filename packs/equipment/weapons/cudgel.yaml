name: Cudgel
type: weapon
icon: wood-club brown
description: >-
  A knot of blackthorn with one end worn smooth. It deals 1d6 and leaves a hand free.
system:
  edges: [bludgeoning]
  variants: { signatureWeapons: { family: mace } }
