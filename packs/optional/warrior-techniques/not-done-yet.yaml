name: Not Done Yet
type: technique
icon: heart-beats red
description: >-
  You spit, count your teeth, and find that there are enough.
system:
  ruleSet: techniques
  class: warrior
  level: 2
  spirit: 2
  flourish: spirit
  target: self
  effects:
    - { type: heal, formula: "2d6+@level" }
    - { type: cure, conditions: [poisoned, bleeding, weakened, prone] }
