name: Duelling Form
type: feature
icon: fencer red
description: >-
  Your footwork has finally caught up with your hat. Every attack roll you make gains a bonus equal to your level.
system:
  talents: [attackBonus]
