name: Starlight Cordial
type: consumable
icon: spiral-bottle violet
description: >-
  A clear night, distilled. One draught restores 3d8+3 hit points and 2d4 mana, and ends poison, bleeding and
  blindness.
system:
  rarity: rare
  price: 400
  effects:
    - { type: heal, formula: 3d8+3 }
    - { type: mana, formula: 2d4 }
    - { type: cure, conditions: [poisoned, bleeding, blinded] }
