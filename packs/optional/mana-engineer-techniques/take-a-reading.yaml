name: Take a Reading
type: technique
icon: spectacle-lenses gold
description: >-
  The needle swings, the probe stings, and you know just where it will break.
system:
  ruleSet: techniques
  class: mana-engineer
  level: 1
  spirit: 2
  flourish: mark
  target: foe
  effects:
    - { type: damage, formula: "1d4", damageType: lightning }
    - { type: study }
    - { type: expose, rounds: 1 }
