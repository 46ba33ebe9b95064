name: Slow
type: crystal
icon: snail sand
description: >-
  The air around one foe thickens to cold honey. If your spell check hits, it is slowed while you sustain the spell,
  and loses its turn in every odd-numbered round.
system:
  school: black
  rarity: uncommon
  price: 100
  sustain: true
  effects:
    - { type: condition, condition: slowed }
