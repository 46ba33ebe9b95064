name: Twin Cast
type: technique
icon: orbital-rays violet
description: >-
  Once a fight, you take a spell in each hand. The first one takes no action.
system:
  spirit: 0
  level: 3
  flourish: charge
  target: self
  free: true
  uses: { max: 1, per: fight }
  effects:
    - { type: prime, how: twin }
