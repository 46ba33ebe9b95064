name: Lian
type: character
icon: woman-elf-face orange
sprite: wushi-1
description: >-
  Lian was sent down the mountain for rice on the morning a star took the summit. She knows eleven of her school's
  twelve forms, and is looking for anyone alive who can teach her the last.
system:
  abilities: { str: 2, dex: 2, con: 2, int: 0, wis: 1, cha: 0 }
  hp: { value: 9, max: 9 }
  mana: { value: 0 }
  gold: 7
items:
  - wushi
  - intercept
  - bamboo-pole
  - climbing-gear
  - ration
  - waterskin
  - { use: sweeping-leg, system: { isPick: true } }
  - { use: eagle-tiger-dragon, system: { isPick: true } }
