name: Cutpurse
type: technique
icon: two-coins gold
description: >-
  The knife is for the purse strings. The owner was only in the way.
system:
  ruleSet: techniques
  class: thief
  level: 1
  spirit: 2
  flourish: mark
  target: foe
  effects:
    - { type: strike, toHit: 2 }
    - { type: steal }
