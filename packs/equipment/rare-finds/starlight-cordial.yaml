name: Starlight Cordial
type: consumable
icon: spiral-bottle violet
description: >-
  A clear night, distilled. One draught restores 3d8+3 hit points and 2d4 mana, and ends poison, bleeding and
  blindness.
system:
  rarity: rare
  price: 400
  spell: { healing: 3d8+3, restoreMana: 2d4, cures: [poisoned, bleeding, blinded] }
