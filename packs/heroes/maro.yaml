name: Maro
type: character
icon: wizard-face violet
sprite: black-mage-1
description: >-
  Maro was the observatory clerk who predicted the Meteorfall, and got the date wrong by one day. He has been walking
  from crater to crater ever since, checking his arithmetic.
system:
  abilities: { str: 0, dex: 1, con: 2, int: 3, wis: 0, cha: 0 }
  hp: { value: 7, max: 7 }
  mana: { value: 6 }
  gold: 9
items:
  - black-mage
  - search-training
  - knife
  - wand
  - { use: blaze, in: wand }
  - frost
  - shock
  - torch
  - ration
  - bedroll
  - { use: evil-eye, system: { isPick: true } }
  - { use: black-star, system: { isPick: true } }
