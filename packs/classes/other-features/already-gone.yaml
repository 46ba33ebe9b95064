name: Already Gone
type: feature
icon: wingfoot teal
description: >-
  Blows land neatly on the place where you were. You gain +2 to AC and to initiative.
system:
  modifiers: [{ stat: ac, value: 2 }, { stat: initiative, value: 2 }]
