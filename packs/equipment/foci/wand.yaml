name: Wand
type: focus
icon: crystal-wand violet
description: >-
  A rod of rowan ending in a copper claw that grips one crystal. Casting through it spends your mana and spares the
  stone. You can change the crystal only in town.
system:
  rarity: uncommon
  price: 50
