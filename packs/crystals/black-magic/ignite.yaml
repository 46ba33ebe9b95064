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
  spell: { target: weapon, sustain: true, enchant: 1d6, damageType: fire }
