name: Gallows Orchard
type: monster
icon: evil-tree green
description: >-
  Forty apple trees knotted themselves around a meteor and pulled up their roots. The fruit is splendid, and boots hang
  among it.
notes: >-
  It settles beside a road and waits for the hungry. Grasping Roots comes first, to stop anyone leaving; then it clubs
  those nearby or pelts those who are not. Fire deals double damage. It moves a field's length in a day, so a retreat
  always works, and raw crystals stud its heartwood.
system:
  danger: level3
  hitDice: 11
  hp: { value: 49, max: 49 }
  ac: 13
  magicDefense: 13
  morale: 5
  size: gargantuan
  appearing: "1"
  defenses: { weak: [fire], resist: [slime, psychic] }
  loot: { coins: 4d100, table: great-hoard, chance: 4 }
items:
  - name: Boughs
    type: weapon
    icon: tree-branch brown
    description: >-
      Two limbs swing down at **reach** for 1d10 damage each.
    system:
      edges: [bludgeoning]
      damage: 1d10
      strikes: 2
      properties: [natural, reach]
      price: 0
      encumbers: false
  - name: Windfall
    type: weapon
    icon: acid-blob green
    description: >-
      Instead of swinging, it flings two rotten apples, each a **ranged** attack for 1d8 acid damage. Pass a CON save or
      be poisoned for 2 rounds.
    system:
      damage: 1d8
      damageType: acid
      strikes: 2
      routine: 2
      effects:
        - { type: condition, condition: poisoned, rounds: 2, save: con }
      properties: [natural, ranged]
      price: 0
      encumbers: false
  - name: Grasping Roots
    type: crystal
    icon: tree-roots brown
    description: >-
      Once a fight, the ground knots around every foe's ankles. Those it hits are slowed for 2 rounds.
    system:
      price: 0
      target: foes
      uses: { max: 1, per: fight }
      effects:
        - { type: condition, condition: slowed, rounds: 2 }
