name: Haven
type: crystal
icon: surrounded-shield blue
description: >-
  The pale arches of a chapel that was never built rise around the party. You and every ally have +2 AC and +2 magic
  defense while you sustain the spell.
system:
  school: white
  mana: 3
  rarity: rare
  price: 300
  target: allies
  sustain: true
  effects:
    - { type: modifiers, modifiers: [{ stat: ac, value: 2 }, { stat: magicDefense, value: 2 }] }
