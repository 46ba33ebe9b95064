name: Champion's Sash
type: gear
icon: black-belt red
description: >-
  Nine masters sweated in it, and it remembers what they knew. While you carry it, you gain +1 to attack rolls and to
  weapon and unarmed damage. It doesn't encumber.
system:
  rarity: rare
  price: 900
  encumbers: false
  modifiers: [{ stat: attack, value: 1 }, { stat: damage, value: 1 }]
