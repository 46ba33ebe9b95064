name: Still Summit
type: feature
icon: meditation ice
description: >-
  Storms break on you and go around. You gain +2 to AC and to magic defense.
system:
  modifiers: [{ stat: ac, value: 2 }, { stat: magicDefense, value: 2 }]
