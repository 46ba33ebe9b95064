name: Corin
type: character
icon: robin-hood-hat red
sprite: red-mage-1
description: >-
  Corin was expelled from two colleges of magic and a fencing school, each for attending the others. He is heir to a
  fine estate, which he hopes to find somewhere under the ash.
system:
  abilities: { str: 2, dex: 0, con: 1, int: 2, wis: 0, cha: 2 }
  hp: { value: 8, max: 8 }
  mana: { value: 2 }
  gold: 13
items:
  - red-mage
  - cleave
  - wooden-sword
  - wand
  - { use: blaze, in: wand }
  - cure
  - torch
  - ration
  - waterskin
  - { use: flint-and-steel, system: { isPick: true } }
  - { use: crimson-cadenza, system: { isPick: true } }
