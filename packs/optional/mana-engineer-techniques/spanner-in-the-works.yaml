name: Spanner in the Works
type: technique
icon: monkey-wrench steel
description: >-
  Everything has works, if you throw hard enough.
system:
  ruleSet: techniques
  class: mana-engineer
  level: 2
  spirit: 2
  flourish: shove
  target: foe
  effects:
    - { type: damage, formula: "1d4+@int", damageType: physical }
    - { type: spoil }
    - { type: condition, condition: weakened, rounds: 1, save: con }
