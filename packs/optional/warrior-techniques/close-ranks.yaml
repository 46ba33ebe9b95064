name: Close Ranks
type: technique
icon: trumpet-flag gold
description: >-
  One order, in a voice that gets obeyed. Everyone strikes truer and harder, and nobody runs.
system:
  ruleSet: techniques
  class: warrior
  level: 3
  spirit: 3
  flourish: taunt
  target: allies
  effects:
    - { type: modifiers, rounds: 2, modifiers: [{ stat: attack, value: 2 }, { stat: damage, value: 1 }] }
    - { type: immunity, rounds: 2, conditions: [afraid] }
