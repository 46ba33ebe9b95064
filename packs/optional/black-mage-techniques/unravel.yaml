name: Unravel
type: technique
icon: oily-spiral violet
description: >-
  You find the loose thread in what it is weaving, and pull.
system:
  ruleSet: techniques
  class: black-mage
  level: 2
  spirit: 2
  flourish: bane
  target: foe
  effects:
    - { type: damage, formula: "1d6+@int", damageType: shadow }
    - { type: spoil }
    - { type: condition, condition: silenced, rounds: 1, save: wis }
