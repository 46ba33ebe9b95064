name: Fen Encounters
icon: frog teal
description: Reeds, mud and the drowned farms. For heroes of level 2, or careful ones of level 1.
results:
  - "@slime"
  - "@lantern-jelly"
  - "@waddlecap"
  - "@restless-bones"
  - "@sluice-eel"
  - "@bell-snail"
  - "@drowned-ploughman"
  - "@reed-stalker"
