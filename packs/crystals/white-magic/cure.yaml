name: Cure
type: crystal
icon: healing green
description: >-
  A milky stone, as warm as a held hand. One ally regains a roll of their own hit die plus your WIS. Turned on the
  undead, it sears for 2d6 radiance damage instead, halved if your spell check misses.
system:
  school: white
  rarity: uncommon
  price: 100
  target: ally
  effects:
    - { type: heal, formula: "", hitDice: 1, affects: living }
    - { type: damage, formula: 2d6, damageType: radiance, half: true, affects: undead }
