name: Hill Giant
type: monster
description: >-
  He has a sheep under one arm and part of the hill in his other hand. The sheep is used to it.
notes: >-
  He stamps, spends a turn heaving up a boulder, and throws it on the next. Lightning while he heaves makes him drop
  it. He only wanted a pet, and would be a fair shepherd if anyone showed him how.
system:
  danger: level3
  hitDice: 11
  hitDiceModifier: 10
  hp: { value: 59, max: 59 }
  ac: 12
  morale: 4
  size: huge
  appearing: "1"
  tags: [sentient]
  attitude: wary
  loot: { coins: 8d12, table: middling-hoard, chance: 4 }
  pattern:
    - { item: stamp, target: melee }
    - { line: "He works his fingers under a piece of the landscape.", windUp: true, spoiledBy: lightning }
    - { item: piece-of-the-hill, target: random }
items:
  - name: Stamp
    type: weapon
    icon: earth-crack brown
    description: >-
      A foot like a rowing boat lands for 1d12 damage. Pass a DEX save or be knocked prone.
    system:
      edges: [bludgeoning]
      damage: 1d12
      effects:
        - { type: condition, condition: prone, save: dex }
      properties: [natural]
      price: 0
      encumbers: false
  - name: Piece of the Hill
    type: weapon
    icon: falling-rocks sand
    description: >-
      A boulder arrives with the turf still on: a **ranged** attack for 3d6 damage, which no barrier stops.
    system:
      edges: [bludgeoning]
      damage: 3d6
      routine: 2
      properties: [ranged, boulder]
      price: 0
      encumbers: false
