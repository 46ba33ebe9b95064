name: Caldera Sceptre
type: focus
icon: winged-scepter red
description: >-
  Black glass with something molten turning over inside. It holds two crystals, and fire spells cast through it gain +1
  to the spell check and +4 to damage.
system:
  rarity: rare
  price: 700
  slots: 2
  boost: { element: fire, spellDamage: 4, spellCheck: 1 }
