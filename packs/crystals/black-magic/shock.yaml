name: Shock
type: crystal
icon: chain-lightning gold
description: >-
  A spark too restless to stay in one body strikes a foe for 1d6 + INT lightning damage. After each hit it leaps to a
  fresh enemy in the same melee with a new spell check; the first miss deals half damage and ends the chain.
system:
  school: black
  rarity: uncommon
  price: 100
  chain: true
  effects:
    - { type: damage, formula: 1d6, damageType: lightning, half: true }
