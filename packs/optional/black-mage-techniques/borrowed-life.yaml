name: Borrowed Life
type: technique
icon: shadow-grasp violet
description: >-
  It wasn't using all of it.
system:
  ruleSet: techniques
  class: black-mage
  level: 3
  spirit: 2
  flourish: siphon
  target: foe
  effects:
    - { type: drain, formula: "1d6+@int", damageType: shadow }
    - { type: mana, who: user, formula: "1" }
