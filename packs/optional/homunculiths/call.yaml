name: Call
type: crystal
icon: ringing-bell gold
description: >-
  Your voice rings inside each companion's head like the morning bell. Sleep and confusion end for all your allies,
  and you and they add 2 to initiative rolled while you sustain the spell.
system:
  ruleSet: homunculiths
  school: white
  rarity: uncommon
  price: 100
  target: allies
  sustain: true
  effects:
    - { type: cure, conditions: [asleep, confused] }
    - { type: modifiers, modifiers: [{ stat: initiative, value: 2 }] }
