name: Vault Away
type: technique
icon: jump-across ice
description: >-
  You use your enemy as a step, and are back where you can leap from.
system:
  ruleSet: techniques
  class: dragoon
  level: 1
  spirit: 2
  flourish: shove
  target: foe
  effects:
    - { type: strike, toHit: 2 }
    - { type: move, who: user, position: range }
