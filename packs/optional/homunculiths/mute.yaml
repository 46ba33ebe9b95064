name: Mute
type: crystal
icon: mute steel
description: >-
  A hush like deep snow drops on the melee, on friend and foe alike. Everyone your spell check hits is silenced and
  can't cast while you sustain the spell.
system:
  ruleSet: homunculiths
  school: black
  mana: 2
  rarity: rare
  price: 200
  target: area
  sustain: true
  effects:
    - { type: condition, condition: silenced }
