name: Unarmed
type: weapon
icon: punch sand
description: >-
  Knuckles, knees and, if it comes to that, your forehead. A hit deals 1d4 + STR, and can only knock a foe out unless
  you have @[deadly-fists].
system:
  edges: [bludgeoning]
  damage: 1d4
  properties: [unarmed]
  price: 0
  encumbers: false
