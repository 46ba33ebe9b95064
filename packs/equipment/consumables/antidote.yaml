name: Antidote
type: consumable
icon: vial green
description: >-
  Charcoal, vinegar and a root that screams a little. One swallow ends poison in you or an ally.
system:
  rarity: uncommon
  price: 25
  effects:
    - { type: cure, conditions: [poisoned] }
