name: Glow
type: crystal
icon: candle-light green
description: >-
  You or one ally shines firefly green, and every crack and scratch stands out. While you sustain the spell, they have
  +1 to Search and no torch is needed. It doesn't light the map by itself.
system:
  ruleSet: homunculiths
  school: white
  rarity: uncommon
  price: 100
  target: ally
  sustain: true
  effects:
    - { type: condition, condition: lit }
    - { type: modifiers, modifiers: [{ stat: search, value: 1 }] }
