name: Hide
type: crystal
icon: hooded-figure violet
description: >-
  Shadows lean out from the walls to gather the party in. You and every ally have +3 to Stealth while you sustain the
  spell.
system:
  ruleSet: homunculiths
  school: black
  mana: 2
  rarity: rare
  price: 200
  target: allies
  sustain: true
  effects:
    - { type: modifiers, modifiers: [{ stat: stealth, value: 3 }] }
