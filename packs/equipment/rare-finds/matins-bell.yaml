name: Matins Bell
type: weapon
icon: spiked-mace gold
description: >-
  Recast from a chapel bell, it rings in the dawn with every blow. This **magical** +1 mace adds 1 to hit and to its
  1d8 damage, and deals a further 1d6 radiance.
system:
  edges: [bludgeoning]
  rarity: rare
  price: 900
  damage: 1d8
  plus: 1
  properties: [magical]
  variants: { signatureWeapons: { family: mace } }
  effects:
    - { type: damage, formula: 1d6, damageType: radiance }
