name: Mend
type: crystal
icon: sewing-needle sand
description: >-
  A needle of light darts through flesh and cloth alike. You or one ally regains 1d6 + your WIS hit points and stops
  bleeding. If you turn it on a broken object instead, the referee decides whether the seam holds.
system:
  ruleSet: homunculiths
  school: white
  rarity: uncommon
  price: 100
  target: ally
  effects:
    - { type: heal, formula: 1d6 }
    - { type: cure, conditions: [bleeding] }
