name: Transmute
type: technique
icon: magic-swirl violet
description: >-
  Fire, ice and the rest are only accents. For 1 more mana, your next elemental spell speaks in the one that you
  choose.
system:
  spirit: 0
  level: 3
  flourish: charge
  target: self
  free: true
  effects:
    - { type: prime, how: element }
