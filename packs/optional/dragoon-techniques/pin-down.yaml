name: Pin Down
type: technique
icon: barbed-spear steel
description: >-
  Wings, claws or plans: whatever it had raised comes down.
system:
  ruleSet: techniques
  class: dragoon
  level: 1
  spirit: 2
  flourish: shove
  target: foe
  effects:
    - { type: strike, toHit: 2 }
    - { type: condition, condition: prone, save: str }
    - { type: spoil }
