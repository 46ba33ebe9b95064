name: Wolf-Tooth Charm
type: gear
icon: primitive-necklace sand
description: >-
  The teeth chatter just before trouble starts. While you carry it, you gain +1 to initiative and +2 to saves against
  fear. It doesn't encumber.
system:
  rarity: uncommon
  price: 120
  encumbers: false
  modifiers: [{ stat: initiative, value: 1 }, { stat: fearSave, value: 2 }]
