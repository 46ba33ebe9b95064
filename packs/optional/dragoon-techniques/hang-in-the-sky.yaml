name: Hang in the Sky
type: technique
icon: feathered-wing blue
description: >-
  You strike on the way up, and are in no hurry to come back.
system:
  ruleSet: techniques
  class: dragoon
  level: 2
  spirit: 2
  flourish: stance
  target: foe
  effects:
    - { type: strike, toHit: 2 }
    - { type: condition, condition: flying, rounds: 1, who: user }
