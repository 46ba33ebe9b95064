name: Heavy Air
type: technique
icon: hourglass violet
description: >-
  For a moment the sky remembers how it fell, and leans on them.
system:
  ruleSet: techniques
  class: black-mage
  level: 3
  spirit: 2
  flourish: bane
  target: foes
  effects:
    - { type: damage, formula: "1d4", damageType: physical }
    - { type: condition, condition: slowed, rounds: 2, save: con }
    - { type: condition, condition: unbalanced, rounds: 1 }
