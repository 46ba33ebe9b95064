name: Fade
type: crystal
icon: invisible-face steel
description: >-
  You thin to a breath on a windowpane. While you sustain the spell you are invisible, with +2 to Stealth: attacks on
  you take −4, and yours comes from surprise. It ends once you attack or cast a spell at a foe.
system:
  ruleSet: homunculiths
  school: black
  mana: 2
  rarity: rare
  price: 200
  target: self
  sustain: true
  effects:
    - { type: condition, condition: invisible }
    - { type: modifiers, modifiers: [{ stat: stealth, value: 2 }] }
