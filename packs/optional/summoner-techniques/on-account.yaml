name: On Account
type: technique
icon: envelope sand
description: >-
  You ask for an advance. While you are asking, you aren't watching.
system:
  ruleSet: techniques
  class: summoner
  level: 1
  spirit: 2
  flourish: siphon
  target: self
  effects:
    - { type: mana, formula: "1+@cha" }
    - { type: modifiers, rounds: 1, modifiers: [{ stat: ac, value: -2 }] }
