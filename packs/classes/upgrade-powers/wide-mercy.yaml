name: Wide Mercy
type: technique
icon: glowing-hands gold
description: >-
  Once a fight, your next white spell for one ally reaches them all, at no more cost.
system:
  spirit: 0
  level: 3
  flourish: boon
  target: self
  free: true
  uses: { max: 1, per: fight }
  effects:
    - { type: prime, how: widen }
