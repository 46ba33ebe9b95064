name: Stern Look
type: technique
icon: sun-radiations gold
description: >-
  You are not angry. You are disappointed, and it burns.
system:
  ruleSet: techniques
  class: white-mage
  level: 1
  spirit: 2
  flourish: mark
  target: foe
  effects:
    - { type: damage, formula: "1d4+@wis", damageType: radiance }
    - { type: condition, condition: weakened, rounds: 1, save: wis }
