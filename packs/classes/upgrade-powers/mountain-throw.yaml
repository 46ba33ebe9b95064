name: Mountain Throw
type: technique
icon: weight-lifting-up orange
description: >-
  Your counterattack also throws its target prone.
system:
  spirit: 0
  level: 3
  flourish: shove
  target: foe
  trigger: counter
  effects:
    - { type: condition, condition: prone }
