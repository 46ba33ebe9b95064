name: Small Favour
type: technique
icon: spark-spirit teal
description: >-
  Something that owes you one reaches through, and trips it up.
system:
  ruleSet: techniques
  class: summoner
  level: 1
  spirit: 2
  flourish: charge
  target: foe
  effects:
    - { type: damage, formula: "1d4+@cha", damageType: lightning }
    - { type: condition, condition: unbalanced, rounds: 1 }
