name: Wellspring Pendant
type: gear
icon: gem-pendant blue
description: >-
  Hold it to your ear and you hear a deep cistern filling. While you carry it, your maximum mana rises by 3. It doesn't
  encumber.
system:
  rarity: rare
  price: 600
  encumbers: false
  modifiers: [{ stat: mana, value: 3 }]
