name: Mind the Gap
type: technique
icon: backstab violet
description: >-
  You point out where its armour doesn't meet, and leave while a friend looks into it.
system:
  ruleSet: techniques
  class: thief
  level: 2
  spirit: 3
  flourish: mark
  target: foe
  effects:
    - { type: expose, rounds: 1 }
    - { type: move, who: user, position: concealed }
