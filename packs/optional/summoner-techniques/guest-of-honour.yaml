name: Guest of Honour
type: technique
icon: dragon-orb gold
description: >-
  You introduce a friend to someone great, who takes an interest.
system:
  ruleSet: techniques
  class: summoner
  level: 3
  spirit: 2
  flourish: boon
  target: ally
  effects:
    - { type: healEachRound, formula: 1d4, rounds: 3 }
    - { type: modifiers, rounds: 2, modifiers: [{ stat: attack, value: 2 }, { stat: damage, value: 2 }] }
