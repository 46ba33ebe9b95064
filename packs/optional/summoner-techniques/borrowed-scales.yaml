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
    - { type: heal, formula: "1d4+@cha" }
    - { type: modifiers, rounds: 2, modifiers: [{ stat: ac, value: 3 }] }
