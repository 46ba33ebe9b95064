name: Ruinous Insight
type: feature
icon: burning-meteor violet
description: >-
  You see the flaw in everything, and pour the spell straight in. You gain +1 to spell checks and +2 to spell damage.
system:
  modifiers: [{ stat: spellCheck, value: 1 }, { stat: spellDamage, value: 2 }]
