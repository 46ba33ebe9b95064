name: Pretty Feint
type: technique
icon: fencer pink
description: >-
  It is so busy admiring the first thrust that it never sees whose the second is.
system:
  ruleSet: techniques
  class: red-mage
  level: 1
  spirit: 2
  flourish: mark
  target: foe
  effects:
    - { type: strike, toHit: 2 }
    - { type: expose, rounds: 1 }
