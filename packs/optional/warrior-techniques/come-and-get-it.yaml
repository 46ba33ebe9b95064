name: Come and Get It
type: technique
icon: shouting red
description: >-
  You say something about their mothers. Every attack on your friends comes to you, and you are braced for it.
system:
  ruleSet: techniques
  class: warrior
  level: 1
  spirit: 2
  flourish: taunt
  target: allies
  effects:
    - { type: cover, rounds: 1 }
    - { type: modifiers, who: user, rounds: 1, modifiers: [{ stat: ac, value: 3 }] }
