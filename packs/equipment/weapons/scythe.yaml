name: Scythe
type: weapon
icon: scythe steel
description: >-
  The fields burned, so it has found other work. It deals 1d8 and is **two-handed** and **unreliable**: on a natural 1
  you miss and the blade slips, leaving it useless until you spend an action fixing it or the fight ends.
system:
  edges: [slashing]
  damage: 1d8
  unreliable: 1
  properties: [twoHanded]
