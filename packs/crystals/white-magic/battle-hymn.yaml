name: Battle Hymn
type: crystal
icon: trumpet-flag red
description: >-
  An unseen choir strikes up, and every blow lands on the beat. You and every ally have +2 to attack rolls and weapon
  damage while you sustain the spell.
system:
  school: white
  mana: 3
  rarity: rare
  price: 300
  target: allies
  sustain: true
  effects:
    - { type: modifiers, modifiers: [{ stat: attack, value: 2 }, { stat: damage, value: 2 }] }
