name: Smoke Step
type: technique
icon: smoke-bomb steel
description: >-
  A pellet, a cough, and an empty place where you were. Your next attack is from surprise.
system:
  ruleSet: techniques
  class: thief
  level: 1
  spirit: 2
  flourish: smoke
  target: self
  effects:
    - { type: move, position: concealed }
    - { type: modifiers, who: foes, rounds: 1, modifiers: [{ stat: attack, value: -1 }] }
