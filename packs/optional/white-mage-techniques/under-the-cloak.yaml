name: Under the Cloak
type: technique
icon: cowled white
description: >-
  There is always room for one more. Nobody thinks to look there.
system:
  ruleSet: techniques
  class: white-mage
  level: 2
  spirit: 2
  flourish: smoke
  target: ally
  effects:
    - { type: move, position: concealed }
    - { type: heal, formula: "1d6+@level" }
