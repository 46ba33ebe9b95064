name: Blood for Ink
type: technique
icon: bleeding-wound red
description: >-
  The well is dry, so you write with what you have.
system:
  ruleSet: techniques
  class: black-mage
  level: 1
  spirit: 2
  flourish: siphon
  target: self
  effects:
    - { type: sacrifice, formula: 1d3 }
    - { type: mana, formula: "2+@level" }
