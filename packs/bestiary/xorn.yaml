name: Xorn
type: monster
icon: rock-golem brown
description: >-
  The wall ripples like a pond, and out wades a barrel of living rock on three legs. All three of its arms are pointing
  at your purse.
notes: >-
  This ponderous earth elemental followed the meteors for the food. Stone is water to it. Its sight reaches 60 feet in
  darkness and 30 feet into solid rock, and it catches the scent of gems or metal from 120 feet away. It would rather
  dine than fight: a meal worth 350 GP (50 per hit die) sends it off content. For 700 GP a head (100 per hit die) it
  will ferry as many as three passengers, none bigger than itself, to its native plane, a journey it can manage just
  once every three hundred years. If refused, it uses Stone Dive and comes up under the richest hero.
system:
  danger: level2
  hitDice: 7
  hp: { value: 31, max: 31 }
  ac: 17
  magicDefense: 12
  morale: 4
  size: medium
  appearing: "1"
  attitude: wary
  tags: [sentient]
  defenses: { resist: [fire, ice] }
  loot: { coins: 3d100, table: middling-hoard, chance: 4 }
items:
  - name: Claws
    type: weapon
    icon: triple-claws brown
    description: >-
      Three granite hands grab from three sides, for 1d4 damage each.
    system:
      edges: [bludgeoning]
      damage: 1d4
      strikes: 3
      properties: [natural]
      price: 0
      encumbers: false
  - name: Ore Grinder
    type: weapon
    icon: worm-mouth brown
    description: >-
      Instead of clawing, it bites with teeth meant for iron, for 2d8 damage.
    system:
      edges: [bludgeoning]
      damage: 2d8
      routine: 2
      properties: [natural]
      price: 0
      encumbers: false
  - name: Stone Dive
    type: crystal
    icon: earth-crack sand
    description: >-
      It slips under the floor without a splash. It is invisible for 2 rounds, or until it attacks from surprise.
    system:
      price: 0
      target: self
      effects:
        - { type: condition, condition: invisible, rounds: 2 }
