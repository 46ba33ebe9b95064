name: Eagle, Tiger, Dragon
type: technique
icon: dragon-spiral green
description: >-
  The three great forms, in one breath. Your teacher took a year over each.
system:
  ruleSet: techniques
  class: wushi
  level: 1
  spirit: 6
  flourish: three-beasts
  target: foe
  effects:
    - { type: damage, formula: "(@level)d8+4+@str", damageType: physical }
    - { type: condition, condition: prone }
    - { type: modifiers, who: user, rounds: 1, modifiers: [{ stat: ac, value: 2 }] }
