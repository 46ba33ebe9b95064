name: Ward
type: crystal
icon: rune-stone blue
description: >-
  A ring of chalk-white runes circles you or one ally, shouldering harm aside. They have +2 AC and +2 magic defense
  while you sustain the spell.
system:
  ruleSet: homunculiths
  school: white
  rarity: uncommon
  price: 100
  target: ally
  sustain: true
  effects:
    - { type: modifiers, modifiers: [{ stat: ac, value: 2 }, { stat: magicDefense, value: 2 }] }
