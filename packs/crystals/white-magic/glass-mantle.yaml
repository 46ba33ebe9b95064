name: Glass Mantle
type: crystal
icon: energy-shield ice
description: >-
  Scales of meteor glass settle over you or one ally, chiming at every blow they turn. The wearer has +4 AC while you
  sustain the spell.
system:
  school: white
  mana: 2
  rarity: rare
  price: 200
  target: ally
  sustain: true
  effects:
    - { type: modifiers, modifiers: [{ stat: ac, value: 4 }] }
