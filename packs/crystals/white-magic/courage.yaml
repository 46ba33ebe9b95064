name: Courage
type: crystal
icon: knight-banner gold
description: >-
  Everyone remembers, all at once, what they have to go home to. You and your allies stop being afraid, and have +2 to
  morale and to saves against fear while you sustain the spell.
system:
  school: white
  rarity: uncommon
  price: 100
  target: allies
  sustain: true
  effects:
    - { type: cure, conditions: [afraid] }
    - { type: modifiers, modifiers: [{ stat: morale, value: 2 }, { stat: fearSave, value: 2 }] }
