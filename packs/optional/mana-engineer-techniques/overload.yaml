name: Overload
type: technique
icon: gear-hammer gold
description: >-
  You take out the part that stops this from happening.
system:
  ruleSet: techniques
  class: mana-engineer
  level: 1
  spirit: 6
  flourish: gear-burst
  target: foes
  effects:
    - { type: damage, formula: "(@level)d6+3+@int", damageType: lightning }
    - { type: spoil }
    - { type: sacrifice, who: user, formula: 1d3 }
