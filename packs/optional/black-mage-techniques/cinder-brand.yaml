name: Cinder Brand
type: technique
icon: burning-embers orange
description: >-
  A small mark, which goes on burning.
system:
  ruleSet: techniques
  class: black-mage
  level: 2
  spirit: 2
  flourish: spirit
  target: foe
  effects:
    - { type: damageEachRound, formula: "1d4+@int", damageType: fire, rounds: 3 }
