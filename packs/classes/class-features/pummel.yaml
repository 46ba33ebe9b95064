name: Pummel
type: feature
icon: fulguro-punch gold
description: >-
  Your blows land like hail on a roof. An @[unarmed]{unarmed} attack gives you as many additional strikes as you have
  levels, each rolled separately against the same foe until it falls. Only the first hit adds STR and other damage
  bonuses.
system:
  modifiers: [{ stat: unarmedStrikes, value: 0, perLevel: 1 }]
