name: Bamboo Pole
type: weapon
icon: bamboo green
description: >-
  Light, springy and longer than most things' claws. It deals 1d6, and its **reach** lets you strike into the melee
  while staying at range.
system:
  edges: [bludgeoning]
  properties: [reach]
  variants: { signatureWeapons: { family: spear } }
