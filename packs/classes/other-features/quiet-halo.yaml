name: Quiet Halo
type: feature
icon: angel-wings gold
description: >-
  Claws and curses both hesitate a hand's breadth from your cloak. You gain +1 to AC and +2 to magic defense.
system:
  modifiers: [{ stat: ac, value: 1 }, { stat: magicDefense, value: 2 }]
