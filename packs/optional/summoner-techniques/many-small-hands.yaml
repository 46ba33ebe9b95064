name: Many Small Hands
type: technique
icon: skeletal-hand teal
description: >-
  They come up through the floor, and they are very fond of ankles.
system:
  ruleSet: techniques
  class: summoner
  level: 3
  spirit: 2
  flourish: shove
  target: foes
  effects:
    - { type: damage, formula: "1d4+@cha", damageType: physical }
    - { type: condition, condition: prone, save: str }
