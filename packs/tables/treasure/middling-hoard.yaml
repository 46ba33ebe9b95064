name: Middling Hoard
icon: locked-chest steel
description: >-
  A strongbox that somebody meant to come back for. Roll once for a good sum of coins or a useful find, with a slim
  chance of something rare.
results:
  - { result: 120 GP, weight: 3 }
  - { result: 10d20 GP, weight: 3 }
  - { result: 250 GP, weight: 2 }
  - { result: "@healing-potion", weight: 1 }
  - { result: "@mana-potion", weight: 1 }
  - { result: "@greater-potion", weight: 2 }
  - { result: "@raw-meteor-crystal", weight: 2 }
  - { result: "@uncommon-goods", weight: 5 }
  - { result: "@rare-goods", weight: 1 }
