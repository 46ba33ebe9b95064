name: Sela
type: character
icon: nun-face white
sprite: white-mage-1
description: >-
  Sela ran a roadside hospice until she tired of meeting people only after they were hurt. She carries a list of the
  missing, and means to cross off every name.
system:
  abilities: { str: 0, dex: 0, con: 1, int: 2, wis: 3, cha: 0 }
  hp: { value: 6, max: 6 }
  mana: { value: 6 }
  gold: 8
items:
  - white-mage
  - listen-training
  - quarterstaff
  - wand
  - { use: cure, in: wand }
  - repel
  - courage
  - ration
  - waterskin
  - bedroll
  - { use: kind-word, system: { isPick: true } }
  - { use: first-light, system: { isPick: true } }
