name: Sunrise Crozier
type: focus
icon: crescent-staff gold
description: >-
  Shadows fall away from it whatever the hour. It holds three crystals, and radiance spells cast through it deal 3
  extra damage.
system:
  rarity: rare
  price: 900
  slots: 3
  boost: { element: radiance, spellDamage: 3 }
