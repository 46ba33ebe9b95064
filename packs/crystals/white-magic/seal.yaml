name: Seal
type: crystal
icon: silenced steel
description: >-
  A sigil like white wax presses itself over one foe's mouth. If your spell check hits, it is silenced and can't cast
  while you sustain the spell.
system:
  school: white
  rarity: uncommon
  price: 100
  sustain: true
  effects:
    - { type: condition, condition: silenced }
