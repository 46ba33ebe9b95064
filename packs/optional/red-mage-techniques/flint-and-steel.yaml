name: Flint and Steel
type: technique
icon: flint-spark orange
description: >-
  You strike a spark off your enemy, and keep it for later.
system:
  ruleSet: techniques
  class: red-mage
  level: 1
  spirit: 2
  flourish: spirit
  target: foe
  effects:
    - { type: strike, toHit: 2 }
    - { type: mana, who: user, formula: "1" }
