name: Smith's Hammer
type: weapon
icon: flat-hammer steel
description: >-
  Still black from the forge, and as persuasive with hinges as with skulls. It deals 1d6 and improves your Force
  chance by 1.
system:
  edges: [bludgeoning]
  toolFor: [force]
  variants: { signatureWeapons: { family: war-hammer } }
