name: Second Flourish
type: feature
icon: magic-swirl red
description: >-
  There is always one more trick up that sleeve. Your maximum mana rises by 2, and you gain +1 to spell checks.
system:
  modifiers: [{ stat: mana, value: 2 }, { stat: spellCheck, value: 1 }]
