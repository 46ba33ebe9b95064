name: Wide Swing
type: technique
icon: axe-swing steel
description: >-
  Everyone in front of you gets a share. Your friends have learned to duck.
system:
  ruleSet: techniques
  class: warrior
  level: 3
  spirit: 3
  flourish: shove
  target: area
  effects:
    - { type: strike }
