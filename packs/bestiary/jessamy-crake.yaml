name: Jessamy Crake
type: monster
description: >-
  Egg thief, map thief and hat enthusiast. She bows before she robs you, and again afterwards.
notes: >-
  She fights to be seen doing it, and at 0 HP she is beaten, not dead. Any weapon's hit spoils her wind-up. Below half
  her HP she stops playing. A thief can lift a @[greater-potion] from her coat.
system:
  danger: level1
  hitDice: 3
  hp: { value: 78, max: 78 }
  ac: 12
  morale: 6
  size: medium
  appearing: "1"
  hitDiceModifier: 65
  fixedHitPoints: true
  magicDefense: 11
  tags: [sentient]
  loot: { coins: 10d6, steal: "@greater-potion" }
  boss: true
  pattern:
    - { item: grapnel, target: random, line: '"Mind the step."' }
    - { item: rapier, target: melee }
    - { line: "She tosses a speckled egg from hand to hand, and winks.", windUp: true, spoiledBy: physical }
    - { item: pepper-egg }
    - { item: rapier, target: lastAttacker, phase: 2 }
    - { item: grapnel, target: lastAttacker, phase: 2 }
    - { line: "Another egg comes out of the hat.", windUp: true, spoiledBy: physical, phase: 2 }
    - { item: pepper-egg, phase: 2 }
  phases:
    - { atPercent: 50, line: '"That was my good coat. Very well: no more manners."' }
items:
  - name: Rapier
    type: weapon
    icon: fencer steel
    description: >-
      She signs her initial on your sleeve.
    system:
      edges: [piercing]
      damage: 1d6
      price: 0
      encumbers: false
  - name: Grapnel
    type: weapon
    icon: grapple steel
    description: >-
      A hook takes your feet from across the room.
    system:
      edges: [bludgeoning]
      damage: 1d2
      routine: 2
      effects:
        - { type: condition, condition: prone, save: dex }
      properties: [ranged]
      price: 0
      encumbers: false
  - name: Pepper Egg
    type: crystal
    icon: smoke-bomb orange
    description: >-
      A blown egg, refilled with something unkind.
    system:
      price: 0
      target: foes
      effects:
        - { type: damage, formula: 1d2, damageType: fire }
        - { type: condition, condition: blinded, rounds: 1, save: con }
