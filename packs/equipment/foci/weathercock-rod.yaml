name: Weathercock Rod
type: focus
icon: bird-scepter gold
description: >-
  Taken from a steeple that lightning could not leave alone. It holds one crystal, and lightning spells cast through it
  gain +1 to the spell check and to damage.
system:
  rarity: uncommon
  price: 90
  boost: { element: lightning, spellDamage: 1, spellCheck: 1 }
