name: Pass
type: crystal
icon: secret-door sand
description: >-
  Hinges sigh and tumblers lose their resolve. While you sustain the spell, you or one ally has +2 to Force and +2 to
  Locks, though picking a lock still takes training and tools.
system:
  ruleSet: homunculiths
  school: black
  rarity: uncommon
  price: 100
  target: ally
  sustain: true
  effects:
    - { type: modifiers, modifiers: [{ stat: force, value: 2 }, { stat: locks, value: 2 }] }
