name: Brimming Mercy
type: feature
icon: glowing-hands white
description: >-
  Light spills between your fingers faster than you can give it away. Your healing spells and potions restore 2 more
  hit points, and your maximum mana rises by 3.
system:
  modifiers: [{ stat: healing, value: 2 }, { stat: mana, value: 3 }]
