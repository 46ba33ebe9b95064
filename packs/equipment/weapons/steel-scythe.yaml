name: Steel Scythe
type: weapon
icon: reaper-scythe steel
description: >-
  The blade is riveted on this time. It is **two-handed** and deals 1d8, and a foe it hits must pass a CON save or
  bleed for 1 damage a round until the fight ends.
system:
  edges: [slashing]
  rarity: uncommon
  price: 90
  damage: 1d8
  properties: [twoHanded]
  effects:
    - { type: condition, condition: bleeding, save: con }
