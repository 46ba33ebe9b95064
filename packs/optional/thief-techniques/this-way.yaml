name: This Way
type: technique
icon: secret-door sand
description: >-
  You know a place, and there is room in it for two.
system:
  ruleSet: techniques
  class: thief
  level: 3
  spirit: 3
  flourish: smoke
  target: ally
  effects:
    - { type: move, position: concealed }
    - { type: heal, formula: 1d6 }
    - { type: move, who: user, position: concealed }
