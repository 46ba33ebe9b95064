name: Stiltmarket
type: town
icon: village teal
description: >-
  When the sea came inland, the fen folk put their town on poles and carried on. Its streets are ladders, its square is
  a raft, and everything for sale has been fished out of somewhere. It is the place to buy medicine and white magic.
notes: >-
  Maud Heronshaw runs the ferry and the town. Osric Dabb keeps the Dry Goods, which are not. Its troubles are in
  @[the-three-red-circles].
system:
  x: 42
  y: 80
  backdrop: marsh
  roads: [{ to: -> emberwick, days: 2, encounters: -> crater-country-encounters }]
  specials: [{ item: "@healing-potion", dice: 2d4 }, { item: "@greater-potion", dice: 1d3 }]
  keeper:
    name: Osric Dabb
    face: systems/jrpg-basic/assets/sprites/townsfolk-6.png
    greeting: All guaranteed hardly damp. If you drop your change, it belongs to the eels.
  inn: true
  temple: true
items:
  - knife
  - sling
  - steel-spear
  - steel-mace
  - steel-shod-staff
  - steel-shot-sling
  - ration
  - rope
  - torch
  - waterskin
  - tent
  - wand
  - silver-crook
  - antidote
  - smelling-salts
  - cure
  - restore
  - gentle-rain
  - noon-spear
  - shock
  - { use: healing-potion, system: { quantity: 5, resident: true } }
  - { use: greater-potion, system: { quantity: 2, resident: true } }
