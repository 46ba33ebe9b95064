name: Hand Crank
type: technique
icon: gears gold
description: >-
  Forty turns of the handle, and anyone's wand is warm again.
system:
  ruleSet: techniques
  class: mana-engineer
  level: 1
  spirit: 2
  flourish: charge
  target: ally
  effects:
    - { type: mana, formula: "1d2+@level" }
