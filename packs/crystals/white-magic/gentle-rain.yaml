name: Gentle Rain
type: crystal
icon: sun-cloud green
description: >-
  A warm shower falls from nowhere, even underground, and smells of orchards. You and every ally regain 1d4 + your WIS
  hit points.
system:
  school: white
  mana: 2
  rarity: rare
  price: 200
  target: allies
  effects:
    - { type: heal, formula: 1d4 }
