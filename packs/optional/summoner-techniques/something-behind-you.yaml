name: Something Behind You
type: technique
icon: warlock-eye violet
description: >-
  There is, too.
system:
  ruleSet: techniques
  class: summoner
  level: 2
  spirit: 2
  flourish: bane
  target: foe
  effects:
    - { type: damage, formula: "1d4+@cha", damageType: psychic }
    - { type: spoil }
    - { type: condition, condition: confused, rounds: 1, save: wis }
