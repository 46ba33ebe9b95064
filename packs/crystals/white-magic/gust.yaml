name: Gust
type: crystal
icon: wind-slap white
description: >-
  A mountain gale arrives all at once, in a space the width of a door. A foe you hit is knocked prone, out of the air
  if it was flying, and has −2 to AC and attacks until it spends a move to rise.
system:
  school: white
  rarity: uncommon
  price: 100
  effects:
    - { type: condition, condition: prone }
