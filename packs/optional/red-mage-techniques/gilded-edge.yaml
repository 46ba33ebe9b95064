name: Gilded Edge
type: technique
icon: zeus-sword gold
description: >-
  The blade comes back from the cut with lightning on it.
system:
  ruleSet: techniques
  class: red-mage
  level: 2
  spirit: 2
  flourish: charge
  target: foe
  effects:
    - { type: strike, toHit: 2 }
    - { type: enchant, who: user, formula: 1d8, damageType: lightning, rounds: 3 }
