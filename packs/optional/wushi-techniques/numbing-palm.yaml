name: Numbing Palm
type: technique
icon: punch-blast violet
description: >-
  It hardly feels the touch. For a while it hardly feels anything.
system:
  ruleSet: techniques
  class: wushi
  level: 3
  spirit: 2
  flourish: mark
  target: foe
  effects:
    - { type: strike, toHit: 2 }
    - { type: condition, condition: paralysed, rounds: 1, save: con }
