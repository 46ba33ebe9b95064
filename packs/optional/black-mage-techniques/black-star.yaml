name: Black Star
type: technique
icon: eclipse violet
description: >-
  You show them the one that hasn't landed yet.
system:
  ruleSet: techniques
  class: black-mage
  level: 1
  spirit: 6
  flourish: black-star
  target: foes
  effects:
    - { type: damage, formula: "(@level)d6+3+@int", damageType: shadow }
    - { type: modifiers, rounds: 1, modifiers: [{ stat: magicDefense, value: -2 }] }
