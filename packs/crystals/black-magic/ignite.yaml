name: Ignite
type: crystal
icon: shining-sword orange
description: >-
  Flame runs down one weapon and politely stops at the grip. While you sustain the spell, the weapon is magical and
  its hits deal an extra 1d6 fire damage.
system:
  school: black
  rarity: uncommon
  price: 100
  target: weapon
  sustain: true
  effects:
    - { type: enchant, formula: 1d6, damageType: fire }
