name: Fly
type: crystal
icon: feathered-wing blue
description: >-
  The stone remembers the sky it fell from. You or one ally flies while you sustain the spell, staying above the melee
  until they swoop in to attack.
system:
  school: black
  mana: 2
  rarity: rare
  price: 200
  target: ally
  sustain: true
  effects:
    - { type: condition, condition: flying }
