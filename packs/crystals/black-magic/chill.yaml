name: Chill
type: crystal
icon: shard-sword ice
description: >-
  Hoarfrost feathers along one weapon, and its bearer's breath begins to steam. While you sustain the spell, the
  weapon is magical and its hits deal an extra 1d6 ice damage.
system:
  school: black
  rarity: uncommon
  price: 100
  target: weapon
  sustain: true
  effects:
    - { type: enchant, formula: 1d6, damageType: ice }
