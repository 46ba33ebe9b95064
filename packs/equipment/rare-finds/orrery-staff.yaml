name: Orrery Staff
type: focus
icon: wizard-staff gold
description: >-
  Three brass arms wheel about its head, each carrying a crystal like a small moon. It holds three crystals, and spells
  cast through it gain +1 to the spell check.
system:
  rarity: rare
  price: 800
  slots: 3
  boost: { spellCheck: 1 }
