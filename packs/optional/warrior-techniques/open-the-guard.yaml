name: Open the Guard
type: technique
icon: sword-clash gold
description: >-
  You knock its defence wide, and hold it there for a friend.
system:
  ruleSet: techniques
  class: warrior
  level: 2
  spirit: 3
  flourish: mark
  target: foe
  effects:
    - { type: strike, toHit: 2 }
    - { type: expose, rounds: 1 }
