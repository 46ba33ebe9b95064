name: Ring of Near Misses
type: gear
icon: power-ring ice
description: >-
  It is scored all over by blows that were meant for its owners. While you carry it, you gain +1 to AC and to saves. It
  doesn't encumber.
system:
  rarity: rare
  price: 800
  encumbers: false
  modifiers: [{ stat: ac, value: 1 }, { stat: save, value: 1 }]
