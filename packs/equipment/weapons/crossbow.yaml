name: Crossbow
type: weapon
icon: crossbow brown
description: >-
  A wagon spring bolted to a plank, and a baker can learn it by noon. This **ranged**, **two-handed** weapon adds DEX to
  hit and deals 1d6.
system:
  edges: [piercing]
  damage: 1d6
  properties: [ranged, twoHanded]
  variants: { signatureWeapons: { family: crossbow } }
