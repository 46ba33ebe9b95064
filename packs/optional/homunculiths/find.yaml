name: Find
type: crystal
icon: magnifying-glass gold
description: >-
  The stone tugs toward hidden things like a dog on a leash. You have +3 to Search while you sustain the spell. If you
  name something you have lost, the referee decides whether it is near enough to pull at you.
system:
  ruleSet: homunculiths
  school: white
  rarity: uncommon
  price: 100
  target: self
  sustain: true
  effects:
    - { type: modifiers, modifiers: [{ stat: search, value: 3 }] }
