name: Barrier
type: crystal
icon: arrows-shield blue
description: >-
  Panes of hard air wheel around you or one ally while you sustain the spell. A missile that would hit them glances
  off if your spell check equals or beats its attack roll. Boulders crash straight through.
system:
  school: white
  rarity: uncommon
  price: 100
  target: ally
  sustain: true
  effects:
    - { type: barrier }
