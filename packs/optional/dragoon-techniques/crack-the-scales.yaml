name: Crack the Scales
type: technique
icon: earth-crack steel
description: >-
  You make the hole, and everyone else may use it.
system:
  ruleSet: techniques
  class: dragoon
  level: 3
  spirit: 3
  flourish: mark
  target: foe
  effects:
    - { type: strike, toHit: 2 }
    - { type: modifiers, rounds: 2, modifiers: [{ stat: ac, value: -3 }] }
