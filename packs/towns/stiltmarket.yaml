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
  backdrop: stiltmarket
  music: stiltmarket
  page: -> the-three-red-circles#Stiltmarket
  roads: [{ to: -> emberwick, days: 2, encounters: -> crater-country-encounters }]
  specials:
    - { item: "@healing-potion", dice: "2d4" }
    - { item: "@greater-potion", dice: "1d3" }
    - { item: "@antidote", dice: "1d4" }
    - { item: "@smelling-salts", dice: "1d4" }
    - { item: "@steel-spear", dice: "1" }
    - { item: "@steel-mace", dice: "1" }
    - { item: "@steel-shod-staff", dice: "1" }
    - { item: "@wand", dice: "1d3" }
    - { item: "@silver-crook", dice: "1" }
    - { item: "@cure", dice: "1" }
    - { item: "@restore", dice: "1" }
    - { item: "@gentle-rain", dice: "1" }
    - { item: "@noon-spear", dice: "1" }
  keeper:
    name: Osric Dabb
    face: systems/jrpg-basic/assets/sprites/townsfolk-6.png
    greeting: All guaranteed hardly damp. If you drop your change, it belongs to the eels.
  inn: true
  temple: true
items: [knife, sling, ration, rope, torch, waterskin, tent]
