name: Crimson Cadenza
type: technique
icon: spiral-bloom red
description: >-
  Steel, fire and mercy, in that order, with no pause for applause.
system:
  ruleSet: techniques
  class: red-mage
  level: 1
  spirit: 6
  flourish: rose-cadenza
  target: foe
  effects:
    - { type: damage, formula: "(@level)d4+@str", damageType: physical }
    - { type: damage, formula: "1d6+@level", damageType: fire }
    - { type: heal, who: allies, formula: 1d4 }
