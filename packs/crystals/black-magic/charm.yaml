name: Charm
type: crystal
icon: charm pink
description: >-
  For a moment you wear the face of an old friend. A foe you hit is charmed, its reaction one step warmer, while you
  sustain the spell. Snap the thread as an interrupt and the betrayal deals 2d6 + INT psychic damage.
system:
  school: black
  rarity: uncommon
  price: 100
  sustain: true
  effects:
    - { type: condition, condition: charmed }
    - { type: burst, formula: 2d6, damageType: psychic }
