name: Comet Dive
type: technique
icon: fragmented-meteor blue
description: >-
  They lose sight of you against the stars. Then one of the stars gets bigger.
system:
  ruleSet: techniques
  class: dragoon
  level: 1
  spirit: 6
  flourish: comet-dive
  target: foe
  effects:
    - { type: damage, formula: "(@level)d8+1d6+@str", damageType: physical }
    - { type: damage, formula: "1d4", damageType: physical, who: foes }
    - { type: move, who: user, position: range }
