name: Killing Hush
type: feature
icon: cloak-dagger violet
description: >-
  The room goes quiet, and then it is too late. You gain +2 to attack rolls, and your surprise attack rolls one more
  damage die.
system:
  modifiers: [{ stat: attack, value: 2 }, { stat: surpriseDice, value: 1 }]
