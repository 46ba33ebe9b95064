name: Starless Well
type: feature
icon: crystal-ball violet
description: >-
  Below the bottom of your strength, you found stairs. Your maximum mana rises by 3.
system:
  modifiers: [{ stat: mana, value: 3 }]
