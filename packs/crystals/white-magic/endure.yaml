name: Endure
type: crystal
icon: heart-shield teal
description: >-
  Name an element, and a pearly sheen hardens you or one ally against it. While you sustain the spell, they have +1 to
  saves against that element, and its damage to them drops by your WIS (at least 1).
system:
  school: white
  rarity: uncommon
  price: 100
  target: ally
  sustain: true
  effects:
    - { type: ward, damageType: "" }
