name: Noon Spear
type: crystal
icon: sun-spear gold
description: >-
  Hurl a shaft of midsummer at one foe for 2d6 + INT radiance damage, halved if your spell check misses. A hit also
  blinds it (−4 to attacks) until the end of the next round.
system:
  school: white
  mana: 2
  rarity: rare
  price: 200
  effects:
    - { type: damage, formula: 2d6, damageType: radiance, half: true }
    - { type: condition, condition: blinded, rounds: 1 }
