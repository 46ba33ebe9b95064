name: Quiet Prayer
type: technique
icon: prayer white
description: >-
  You shut your eyes in the middle of it all, and something is given back.
system:
  ruleSet: techniques
  class: white-mage
  level: 2
  spirit: 2
  flourish: stance
  target: self
  effects:
    - { type: mana, formula: "1+@level" }
    - { type: modifiers, rounds: 1, modifiers: [{ stat: ac, value: 2 }] }
