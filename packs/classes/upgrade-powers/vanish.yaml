name: Vanish
type: technique
icon: invisible-face violet
description: >-
  Once a fight, you are concealed, from anywhere and with no roll.
system:
  spirit: 0
  level: 3
  flourish: smoke
  target: self
  free: true
  uses: { max: 1, per: fight }
  effects:
    - { type: move, position: concealed }
