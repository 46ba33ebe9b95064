name: Ember Wand
type: focus
icon: orb-wand orange
description: >-
  A charred stick that has been about to go out for years. It holds one crystal, and fire spells cast through it deal 2
  extra damage.
system:
  rarity: uncommon
  price: 90
  boost: { element: fire, spellDamage: 2 }
