name: Load
type: crystal
icon: weight-lifting-up brown
description: >-
  A bulging pack forgets which way is down. While you sustain the spell, you or one ally can carry 6 more encumbering
  items.
system:
  ruleSet: homunculiths
  school: white
  rarity: uncommon
  price: 100
  target: ally
  sustain: true
  effects:
    - { type: modifiers, modifiers: [{ stat: carry, value: 6 }] }
