name: Counterpoint
type: feature
icon: sound-waves pink
description: >-
  You can carry two tunes at once. You sustain two spells, and a third ends the older of them.
system:
  modifiers: [{ stat: sustained, value: 1 }]
