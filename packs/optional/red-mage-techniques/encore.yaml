name: Encore
type: technique
icon: sparkles pink
description: >-
  You call for it, and everyone finds that they have a little more to give.
system:
  ruleSet: techniques
  class: red-mage
  level: 3
  spirit: 3
  flourish: boon
  target: allies
  effects:
    - { type: heal, formula: 1d4 }
    - { type: mana, formula: "1" }
