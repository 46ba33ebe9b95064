name: Stop the Breath
type: technique
icon: magic-palm ice
description: >-
  Two fingers under the ribs. It has nothing to say, and little to hit with.
system:
  ruleSet: techniques
  class: wushi
  level: 2
  spirit: 2
  flourish: mark
  target: foe
  effects:
    - { type: strike, toHit: 2 }
    - { type: condition, condition: silenced, rounds: 1 }
    - { type: condition, condition: weakened, rounds: 1, save: con }
