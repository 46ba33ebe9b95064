name: Hamstring
type: technique
icon: dripping-knife red
description: >-
  A small cut, in just the wrong place.
system:
  ruleSet: techniques
  class: thief
  level: 3
  spirit: 2
  flourish: mark
  target: foe
  effects:
    - { type: strike, toHit: 4 }
    - { type: condition, condition: slowed, rounds: 2, save: con }
    - { type: condition, condition: bleeding, rounds: 3 }
