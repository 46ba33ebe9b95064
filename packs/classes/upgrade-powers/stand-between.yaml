name: Stand Between
type: technique
icon: winged-shield white
description: >-
  Once a fight, name a friend. Through the next round, every attack on them comes to you, with no roll.
system:
  spirit: 0
  level: 3
  flourish: guard
  target: ally
  free: true
  uses: { max: 1, per: fight }
  effects:
    - { type: cover, rounds: 1 }
