name: Felt Boots
type: gear
icon: boots teal
description: >-
  Soled so thickly that even gravel keeps your secret. While you carry them, your Stealth chance improves by 1.
system:
  rarity: uncommon
  price: 100
  modifiers: [{ stat: stealth, value: 1 }]
