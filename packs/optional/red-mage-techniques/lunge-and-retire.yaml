name: Lunge and Retire
type: technique
icon: saber-slash red
description: >-
  In, out, and a small bow from a safe distance.
system:
  ruleSet: techniques
  class: red-mage
  level: 3
  spirit: 2
  flourish: shove
  target: foe
  effects:
    - { type: strike, toHit: 4 }
    - { type: damage, formula: "1d6", damageType: physical }
    - { type: move, who: user, position: range }
    - { type: modifiers, who: user, rounds: 1, modifiers: [{ stat: ac, value: 3 }] }
