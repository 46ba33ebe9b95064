name: Calm
type: crystal
icon: dove teal
description: >-
  Anger drains from the room like bathwater. While you sustain the spell, each foe your spell check hit is charmed,
  its reaction one step warmer, and has −1 to attacks.
system:
  ruleSet: homunculiths
  school: white
  mana: 2
  rarity: rare
  price: 200
  target: foes
  sustain: true
  effects:
    - { type: condition, condition: charmed }
    - { type: modifiers, modifiers: [{ stat: attack, value: -1 }] }
