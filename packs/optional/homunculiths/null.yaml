name: "Null"
type: crystal
icon: cancel violet
description: >-
  A grey hollow opens beside one foe and swallows the best of its magic. If your spell check hits, it has −4 to spell
  checks and spell damage while you sustain the spell.
system:
  ruleSet: homunculiths
  school: black
  mana: 2
  rarity: rare
  price: 200
  sustain: true
  effects:
    - { type: modifiers, modifiers: [{ stat: spellCheck, value: -4 }, { stat: spellDamage, value: -4 }] }
