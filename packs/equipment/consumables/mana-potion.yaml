name: Mana Potion
type: consumable
icon: magic-potion blue
description: >-
  Crystal dust swirls in the bottle and never quite settles. Drinking it restores 1d4 mana and sets your teeth ringing.
system:
  rarity: uncommon
  price: 50
  effects:
    - { type: mana, formula: 1d4 }
