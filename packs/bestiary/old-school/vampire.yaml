name: Vampire
type: monster
icon: pretty-fangs red
description: >-
  He is delighted that you could come, and sorry about the state of the road. He has laid the table for one.
notes: >-
  He goes round three courses: bats for everyone, his nails for whoever hit him last, and a drink from the weakest,
  which heals him. He halves non-magical damage; radiance deals double, and @[cure] burns him. He can't bear to be
  thought a poor host, and will answer any guest who proposes a toast.
system:
  danger: deadly
  hitDice: 11
  hp: { value: 49, max: 49 }
  ac: 15
  morale: 6
  size: medium
  appearing: "1"
  magicDefense: 14
  tags: [undead, sentient]
  defenses: { weak: [radiance], resist: [nonMagical], immune: [shadow] }
  loot: { coins: 3d100, table: great-hoard, chance: 3 }
  pattern:
    - { item: the-family, line: "You must meet the family." }
    - { item: manicure, target: lastAttacker }
    - { item: nightcap, target: weakest, line: "Just a small one." }
items:
  - name: Manicure
    type: weapon
    icon: claws white
    description: >-
      Two beautifully kept hands rake for 1d6 damage each.
    system:
      edges: [slashing]
      damage: 1d6
      strikes: 2
      properties: [natural]
      price: 0
      encumbers: false
  - name: The Family
    type: crystal
    icon: evil-bat violet
    description: >-
      Bats pour out of his cape at every foe. A hit deals 1d4 damage and blinds for 1 round.
    system:
      price: 0
      target: foes
      effects:
        - { type: damage, formula: 1d4, damageType: physical }
        - { type: condition, condition: blinded, rounds: 1 }
  - name: Nightcap
    type: crystal
    icon: pretty-fangs red
    description: >-
      He drinks to one foe's health, and then drinks it. A hit drains 2d4 hit points, as shadow damage.
    system:
      price: 0
      effects:
        - { type: drain, formula: 2d4, damageType: shadow }
