name: Rockslide
type: technique
icon: falling-rocks sand
description: >-
  Share out the strikes of one attack among as many foes as you like.
system:
  spirit: 0
  level: 3
  flourish: shove
  target: area
  effects:
    - { type: strike, spreads: true }
