name: Darkness
type: crystal
icon: eclipse violet
description: >-
  The black between the stars pours over the melee, on friend and foe alike. Everyone your spell check hits is blinded
  (−4 to attacks) while you sustain the spell.
system:
  school: black
  rarity: uncommon
  price: 100
  target: area
  sustain: true
  effects:
    - { type: condition, condition: blinded }
