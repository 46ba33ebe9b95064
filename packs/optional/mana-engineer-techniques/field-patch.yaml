name: Field Patch
type: technique
icon: bandage-roll sand
description: >-
  Two rivets and some wire. It will hold until town.
system:
  ruleSet: techniques
  class: mana-engineer
  level: 2
  spirit: 2
  flourish: heal
  target: ally
  effects:
    - { type: heal, formula: "1d8+@int" }
    - { type: modifiers, rounds: 2, modifiers: [{ stat: ac, value: 2 }] }
