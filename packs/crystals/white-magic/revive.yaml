name: Revive
type: crystal
icon: ankh gold
description: >-
  Call a name down the long dark road before its owner has walked too far. One newly dead ally returns to life, with
  hit points equal to a roll of their own hit die plus your WIS. The long dead are out of earshot.
system:
  school: white
  mana: 3
  rarity: rare
  price: 300
  target: ally
  effects:
    - { type: heal, formula: "", hitDice: 1, revives: true }
