name: Borrowed Scales
type: technique
icon: energy-shield teal
description: >-
  Their owner is between skins, and won't miss them.
system:
  ruleSet: techniques
  class: summoner
  level: 2
  spirit: 2
  flourish: guard
  target: ally
  effects:
    - { type: heal, formula: "1d8+@cha" }
    - { type: modifiers, rounds: 3, modifiers: [{ stat: ac, value: 4 }] }
