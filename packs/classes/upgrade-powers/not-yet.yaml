name: Not Yet
type: technique
icon: ankh gold
description: >-
  Once a day, while you are awake to see it, one of your side who would die stands at 1 HP instead.
system:
  spirit: 0
  level: 3
  flourish: first-light
  target: ally
  uses: { max: 1, per: day }
  effects:
    - { type: reprieve }
