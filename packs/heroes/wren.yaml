name: Wren
type: character
icon: hooded-figure green
sprite: thief-1
description: >-
  Wren was in the cellar of a house she was robbing when the rest of the street disappeared. She now fetches heirlooms
  out of the ruins for their owners, and returns nearly all of them.
system:
  abilities: { str: 0, dex: 3, con: 1, int: 0, wis: 0, cha: 2 }
  hp: { value: 6, max: 6 }
  mana: { value: 0 }
  gold: 14
items:
  - thief
  - cleave
  - knife
  - lockpicks
  - rope
  - torch
  - { use: cutpurse, system: { isPick: true } }
  - { use: grand-larceny, system: { isPick: true } }
