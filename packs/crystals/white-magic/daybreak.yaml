name: Daybreak
type: crystal
icon: sun-radiations orange
description: >-
  The sun comes up behind you, whatever the hour and however deep the cave. Every foe takes 2d6 + INT radiance damage,
  halved for those your spell check misses.
system:
  school: white
  mana: 3
  rarity: rare
  price: 300
  target: foes
  effects:
    - { type: damage, formula: 2d6, damageType: radiance, half: true }
