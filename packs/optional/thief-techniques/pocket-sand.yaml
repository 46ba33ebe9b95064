name: Pocket Sand
type: technique
icon: dust-cloud sand
description: >-
  There is no honour in it, and it has never once failed to help.
system:
  ruleSet: techniques
  class: thief
  level: 2
  spirit: 2
  flourish: smoke
  target: foe
  effects:
    - { type: strike, toHit: 2 }
    - { type: condition, condition: blinded, rounds: 1, save: con }
    - { type: spoil }
