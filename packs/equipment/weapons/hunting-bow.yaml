name: Hunting Bow
type: weapon
icon: bow-arrow brown
description: >-
  Made for deer, back when deer had only two eyes. This **ranged**, **two-handed** weapon adds DEX to hit and deals
  1d8. Stringing it during a fight takes your action.
system:
  edges: [piercing]
  damage: 1d8
  properties: [ranged, twoHanded]
  variants: { signatureWeapons: { family: bow } }
