name: Silver Crook
type: focus
icon: crescent-staff white
description: >-
  Stray spells come to heel at the sight of it. It holds two crystals, and spells cast through it gain +1 to the spell
  check.
system:
  rarity: uncommon
  price: 200
  slots: 2
  boost: { spellCheck: 1 }
