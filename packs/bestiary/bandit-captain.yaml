name: Bandit Captain
type: monster
icon: pirate-captain red
description: >-
  A dead duke's coat, a sabre of sky iron and a voice that carries across a crater.
notes: >-
  The captain travels with 1d4 of the @[crater-bandit]{gang}, rallies them first, and then goes for the weakest hero. A
  challenge to single combat is never refused in front of the others.
system:
  danger: easy
  hitDice: 3
  hp: { value: 13, max: 13 }
  ac: 14
  morale: 4
  size: medium
  appearing: "1"
  magicDefense: 11
  tags: [sentient]
  loot: { coins: 6d6, table: middling-hoard, chance: 2 }
items:
  - name: Sky-Iron Sabre
    type: weapon
    icon: saber-slash steel
    description: >-
      The dark blade sweeps for 1d8 damage.
    system:
      edges: [slashing]
      damage: 1d8
      price: 0
      encumbers: false
  - name: Boot Knife
    type: weapon
    icon: thrown-daggers steel
    description: >-
      Instead of fencing, the captain throws a knife: a **ranged** attack for 1d6 damage.
    system:
      edges: [piercing]
      damage: 1d6
      routine: 2
      properties: [ranged]
      price: 0
      encumbers: false
  - name: Double Shares
    type: crystal
    icon: shouting gold
    description: >-
      Once a fight, a rash promise gives every ally +1 to attacks for 3 rounds.
    system:
      price: 0
      target: allies
      uses: { max: 1, per: fight }
      effects:
        - { type: modifiers, modifiers: [{ stat: attack, value: 1 }], rounds: 3 }
  - cleave
