name: Quarterstaff
type: weapon
icon: bo sand
description: >-
  Six feet of ash, polished by a long road. It is **two-handed** and deals 1d6. Once in each fight you may **parry**,
  passing a DEX save to make a melee hit miss you.
system:
  edges: [bludgeoning]
  properties: [twoHanded, parry]
