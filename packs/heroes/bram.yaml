name: Bram
type: character
icon: barbarian steel
sprite: warrior-1
description: >-
  Bram held a toll bridge for three nights while his village fled across it. He still counts heads at every doorway,
  and goes through last.
system:
  abilities: { str: 3, dex: 1, con: 2, int: 0, wis: 0, cha: 0 }
  hp: { value: 10, max: 10 }
  mana: { value: 0 }
  gold: 11
items:
  - warrior
  - deadly-fists
  - wooden-sword
  - prybar
  - torch
  - ration
  - { use: bell-ringer, system: { isPick: true } }
  - { use: skyfall-blade, system: { isPick: true } }
