name: Absorb
type: crystal
icon: magic-palm teal
description: >-
  Open your hand and a hostile spell pours into it like water down a well. As an interrupt, answer an elemental spell
  aimed only at you or at one ally: if your spell check equals or beats its caster's, the damage is cancelled and you
  gain 1 temporary mana. Arm the stone beforehand or play it on the spell's card.
system:
  school: white
  rarity: uncommon
  price: 100
  target: self
  interrupt: true
  effects:
    - { type: absorb }
