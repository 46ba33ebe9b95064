name: Live Wire
type: technique
icon: electric gold
description: >-
  You run a lead to every weapon on your side, and advise against licking them.
system:
  ruleSet: techniques
  class: mana-engineer
  level: 3
  spirit: 2
  flourish: charge
  target: allies
  effects:
    - { type: enchant, formula: 1d8, damageType: lightning, rounds: 3 }
