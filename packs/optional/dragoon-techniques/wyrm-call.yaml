name: Wyrm Call
type: technique
icon: screaming blue
description: >-
  The old challenge, which no monster can leave unanswered. You meet them point first.
system:
  ruleSet: techniques
  class: dragoon
  level: 2
  spirit: 2
  flourish: taunt
  target: allies
  effects:
    - { type: cover, rounds: 1 }
    - { type: modifiers, who: user, rounds: 1, modifiers: [{ stat: ac, value: 4 }, { stat: damage, value: 2 }] }
