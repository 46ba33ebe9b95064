name: Sweeping Leg
type: technique
icon: high-kick orange
description: >-
  The ground was always going to win. You only make the introduction.
system:
  ruleSet: techniques
  class: wushi
  level: 1
  spirit: 2
  flourish: shove
  target: foe
  effects:
    - { type: strike }
    - { type: condition, condition: prone }
    - { type: spoil }
