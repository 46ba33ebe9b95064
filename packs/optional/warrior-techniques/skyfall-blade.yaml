name: Skyfall Blade
type: technique
icon: shining-sword gold
description: >-
  You have seen how the stars come down. You do the same, with an edge.
system:
  ruleSet: techniques
  class: warrior
  level: 1
  spirit: 6
  flourish: skyfall-blade
  target: foe
  effects:
    - { type: damage, formula: "(@level)d8+1d6+@str", damageType: physical }
    - { type: condition, condition: prone }
    - { type: spoil }
