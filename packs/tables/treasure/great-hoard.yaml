name: Great Hoard
icon: open-treasure-chest gold
description: >-
  The wealth of a lost town, raked into a heap and slept on. Roll once for a fortune in coins or, about as often, a
  rare prize.
results:
  - { result: 10d100 GP, weight: 4 }
  - { result: 800 GP, weight: 3 }
  - { result: 1500 GP, weight: 1 }
  - { result: "@greater-potion", weight: 1 }
  - { result: "@starlight-cordial", weight: 1 }
  - { result: "@raw-meteor-crystal", weight: 1 }
  - { result: "@uncommon-goods", weight: 1 }
  - { result: "@rare-goods", weight: 8 }
