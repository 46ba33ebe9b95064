name: Crater Bandit
type: monster
icon: bandit brown
description: >-
  Yesterday's ploughhand, with a scarf over the face and a hole where the farm used to be.
notes: >-
  They ask for 2 GP a head before they draw, and half of them hang back with slings. Most surrender readily, and some
  would rather be retainers.
system:
  danger: easy
  hitDice: 1
  hp: { value: 4, max: 4 }
  ac: 12
  morale: 3
  size: medium
  appearing: 1d6
  tags: [sentient]
  loot: { coins: 2d6, table: small-hoard, chance: 1 }
items:
  - name: Notched Hatchet
    type: weapon
    icon: battered-axe steel
    description: >-
      A tool that has seen better work chops for 1d6 damage.
    system:
      edges: [slashing]
      damage: 1d6
      price: 0
      encumbers: false
  - name: Slung Clinker
    type: weapon
    icon: sling brown
    description: >-
      Instead of chopping, the bandit slings a lump of slag: a **ranged** attack for 1d4 damage.
    system:
      edges: [bludgeoning]
      damage: 1d4
      routine: 2
      properties: [ranged]
      price: 0
      encumbers: false
  - name: Fistful of Ash
    type: crystal
    icon: dust-cloud sand
    description: >-
      Once a fight, a pocketful of crater dust flies at one foe's eyes. A hit blinds for 1 round.
    system:
      price: 0
      uses: { max: 1, per: fight }
      effects:
        - { type: condition, condition: blinded, rounds: 1 }
