name: Delirium
type: crystal
icon: oily-spiral pink
description: >-
  The horizon tips over and everyone seems to be wearing someone else's face. Each foe your spell check hits is
  confused for the rest of this round and two more, and picks its targets at random from both sides.
system:
  school: black
  mana: 3
  rarity: rare
  price: 300
  target: foes
  effects:
    - { type: condition, condition: confused, rounds: 2 }
