name: Kind Word
type: technique
icon: peace-dove white
description: >-
  It takes no crystal, only the right thing said at the right time.
system:
  ruleSet: techniques
  class: white-mage
  level: 1
  spirit: 2
  flourish: heal
  target: ally
  effects:
    - { type: heal, formula: "1d4+@wis" }
    - {
        type: cure,
        conditions: [afraid, confused, blinded, poisoned, bleeding, silenced, asleep, paralysed, slowed, weakened],
      }
