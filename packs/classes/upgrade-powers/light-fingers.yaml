name: Light Fingers
type: technique
icon: snatch violet
description: >-
  When you hit from surprise, you also steal, with no roll.
system:
  spirit: 0
  level: 3
  flourish: mark
  target: foe
  trigger: surprise
  effects:
    - { type: steal }
