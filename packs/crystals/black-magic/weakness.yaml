name: Weakness
type: crystal
icon: broken-bone violet
description: >-
  Eighty winters settle on one foe's shoulders. If your spell check hits, it is weakened while you sustain the spell,
  and its weapon damage is halved.
system:
  school: black
  rarity: uncommon
  price: 100
  sustain: true
  effects:
    - { type: condition, condition: weakened }
