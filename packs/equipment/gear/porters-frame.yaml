name: Porter's Frame
type: gear
icon: backpack brown
description: >-
  Bent willow and broad straps put the weight where your legs can argue with it. You can carry 3 more items, and the
  frame itself doesn't encumber.
system:
  rarity: uncommon
  price: 50
  encumbers: false
  modifiers: [{ stat: carry, value: 3 }]
