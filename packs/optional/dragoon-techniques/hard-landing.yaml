name: Hard Landing
type: technique
icon: meteor-impact blue
description: >-
  You come down among them, and the floor passes it on.
system:
  ruleSet: techniques
  class: dragoon
  level: 3
  spirit: 3
  flourish: shove
  target: area
  effects:
    - { type: strike, toHit: 2 }
    - { type: condition, condition: unbalanced, rounds: 1 }
