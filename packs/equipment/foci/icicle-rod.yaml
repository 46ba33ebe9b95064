name: Icicle Rod
type: focus
icon: lunar-wand ice
description: >-
  It was snapped off a crater's rim in high summer, and has yet to drip. It holds one crystal, and ice spells cast
  through it deal 2 extra damage.
system:
  rarity: uncommon
  price: 90
  boost: { element: ice, spellDamage: 2 }
