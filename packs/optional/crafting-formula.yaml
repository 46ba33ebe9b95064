name: Crafting Formula
type: gear
icon: scroll-quill sand
description: A recipe, ritual or incantation agreed with the GM. Type the name of a magic item under **Formula for**, and whoever carries this can craft it.
system:
  ruleSet: crafting
  price: 0
  rarity: special
  encumbers: false
