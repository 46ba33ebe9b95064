name: Circle of Salt
type: technique
icon: surrounded-shield white
description: >-
  You walk once round your friends, and what is outside finds it hard to come in.
system:
  ruleSet: techniques
  class: white-mage
  level: 3
  spirit: 2
  flourish: guard
  target: allies
  effects:
    - { type: modifiers, rounds: 3, modifiers: [{ stat: ac, value: 3 }, { stat: save, value: 2 }] }
