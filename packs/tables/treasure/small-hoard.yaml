name: Small Hoard
icon: two-coins sand
description: >-
  A dropped purse, or the shiny corner of a nest. Roll once: it is usually coins, and sometimes a bottle or better.
results:
  - { result: 3d6 GP, weight: 4 }
  - { result: 6d10 GP, weight: 3 }
  - { result: "@healing-potion", weight: 2 }
  - { result: "@antidote", weight: 1 }
  - { result: "@raw-meteor-crystal", weight: 1 }
  - { result: "@uncommon-goods", weight: 1 }
