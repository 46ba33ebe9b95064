name: Flash Powder
type: technique
icon: fizzing-flask white
description: >-
  You did say to look away.
system:
  ruleSet: techniques
  class: mana-engineer
  level: 3
  spirit: 2
  flourish: smoke
  target: foes
  effects:
    - { type: damage, formula: "1d6+@int", damageType: fire }
    - { type: condition, condition: blinded, rounds: 1, save: dex }
