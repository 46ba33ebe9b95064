name: Ash Staff
type: focus
icon: wizard-staff sand
description: >-
  Cut from a tree that a falling star split in two and failed to kill. Each tine of its fork holds a crystal, so you can
  keep two set at once.
system:
  rarity: uncommon
  price: 120
  slots: 2
