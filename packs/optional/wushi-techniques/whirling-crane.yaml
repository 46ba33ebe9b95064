name: Whirling Crane
type: technique
icon: wind-slap white
description: >-
  One turn on one foot, and everyone near you is off theirs.
system:
  ruleSet: techniques
  class: wushi
  level: 3
  spirit: 2
  flourish: shove
  target: area
  effects:
    - { type: strike, toHit: 2 }
    - { type: condition, condition: prone, save: dex }
