name: Repel
type: crystal
icon: holy-symbol white
description: >-
  The stone tolls like a funeral bell, and the dead recall where they belong. Each undead foe your spell check hits is
  afraid and must flee for the rest of this round and three more. The living hear only a pleasant chime.
system:
  school: white
  rarity: uncommon
  price: 100
  target: foes
  effects:
    - { type: condition, condition: afraid, rounds: 3, affects: undead }
