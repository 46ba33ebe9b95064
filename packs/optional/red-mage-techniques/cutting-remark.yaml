name: Cutting Remark
type: technique
icon: sonic-shout pink
description: >-
  It will think of an answer tomorrow.
system:
  ruleSet: techniques
  class: red-mage
  level: 2
  spirit: 2
  flourish: taunt
  target: foe
  effects:
    - { type: damage, formula: "1d4+@cha", damageType: psychic }
    - { type: spoil }
    - { type: modifiers, rounds: 1, modifiers: [{ stat: attack, value: -2 }] }
