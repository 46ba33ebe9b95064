name: Light
type: crystal
icon: sunbeams gold
description: >-
  A bead of morning hovers at the shoulder of you or one ally, and no draught can put it out. While you sustain the
  spell, no torch is needed. It doesn't light the map by itself.
system:
  school: white
  rarity: uncommon
  price: 100
  target: ally
  sustain: true
  effects:
    - { type: condition, condition: lit }
