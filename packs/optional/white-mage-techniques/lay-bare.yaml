name: Lay Bare
type: technique
icon: sun-spear gold
description: >-
  The light shows it for what it is, and shows your friends where to strike.
system:
  ruleSet: techniques
  class: white-mage
  level: 3
  spirit: 3
  flourish: mark
  target: foe
  effects:
    - { type: damage, formula: "1d4", damageType: radiance }
    - { type: spoil }
    - { type: expose, rounds: 1 }
