name: Know
type: crystal
icon: book-aura blue
description: >-
  Something very old in the stone murmurs advice, and is usually right. You have +2 to ability checks while you
  sustain the spell. Ask it about a thing you are touching, and the referee decides what it remembers.
system:
  ruleSet: homunculiths
  school: white
  rarity: uncommon
  price: 100
  target: self
  sustain: true
  effects:
    - { type: modifiers, modifiers: [{ stat: check, value: 2 }] }
