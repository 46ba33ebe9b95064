name: Inner Spring
type: technique
icon: meditation teal
description: >-
  Three slow breaths, and the hurt begins to drain away.
system:
  ruleSet: techniques
  class: wushi
  level: 2
  spirit: 2
  flourish: stance
  target: self
  effects:
    - { type: heal, formula: "1d6+@level" }
    - { type: healEachRound, formula: 1d4, rounds: 3 }
    - { type: cure, conditions: [poisoned, bleeding] }
