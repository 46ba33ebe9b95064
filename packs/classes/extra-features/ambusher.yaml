name: Ambusher
type: feature
icon: backstab teal
description: >-
  You know how to wait in a ditch until the moment is right. When you attack from surprise, one weapon hit rolls its
  damage die one extra time.
system:
  extra: anyone
  modifiers: [{ stat: surpriseDice, value: 1 }]
