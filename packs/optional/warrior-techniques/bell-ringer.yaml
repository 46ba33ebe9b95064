name: Bell Ringer
type: technique
icon: shield-impact steel
description: >-
  One for the helmet. Whatever it was about to do, it has forgotten, and it may need to lie down.
system:
  ruleSet: techniques
  class: warrior
  level: 1
  spirit: 2
  flourish: shove
  target: foe
  effects:
    - { type: strike, toHit: 2 }
    - { type: spoil }
    - { type: condition, condition: prone, save: str }
