name: First Light
type: technique
icon: sunbeams gold
description: >-
  Morning comes early, for your side only.
system:
  ruleSet: techniques
  class: white-mage
  level: 1
  spirit: 6
  flourish: first-light
  target: allies
  effects:
    - { type: heal, formula: "(@level)d4+@wis" }
    - {
        type: cure,
        conditions: [afraid, confused, blinded, poisoned, bleeding, silenced, asleep, paralysed, slowed, weakened],
      }
    - { type: damage, formula: "1d6+@level", damageType: radiance, who: foes }
