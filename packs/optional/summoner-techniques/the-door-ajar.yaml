name: The Door Ajar
type: technique
icon: cave-entrance teal
description: >-
  You don't summon it. You only let it look.
system:
  ruleSet: techniques
  class: summoner
  level: 1
  spirit: 6
  flourish: open-gate
  target: foes
  effects:
    - { type: damage, formula: "(@level)d6+1d4+@cha", damageType: psychic }
    - { type: mana, who: user, formula: "2" }
