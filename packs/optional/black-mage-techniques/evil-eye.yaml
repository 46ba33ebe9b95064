name: Evil Eye
type: technique
icon: evil-eyes violet
description: >-
  You look at it as you would at a bad sum. It hurts, and its luck turns.
system:
  ruleSet: techniques
  class: black-mage
  level: 1
  spirit: 2
  flourish: bane
  target: foe
  effects:
    - { type: damage, formula: "1d4+@int", damageType: psychic }
    - { type: modifiers, rounds: 2, modifiers: [{ stat: attack, value: -2 }, { stat: magicDefense, value: -3 }] }
