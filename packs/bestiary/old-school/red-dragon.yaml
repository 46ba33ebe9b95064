name: Red Dragon
type: monster
icon: spiked-dragon-head red
description: >-
  It has lain on the same gold for so long that it has kings' faces printed on its belly. It can tell you their names,
  and how they tasted.
notes: >-
  It would rather be flattered than get up, and a good listener may leave alive. In battle it bites, sweeps its tail,
  and spends a round filling its lungs before Old Fire. Any ice during the wind-up puts the fire out, and ice deals
  double damage. It notices a missing spoon within the hour.
system:
  danger: deadly
  hitDice: 13
  hp: { value: 58, max: 58 }
  ac: 16
  magicDefense: 15
  morale: 5
  size: gargantuan
  appearing: "1"
  attitude: wary
  tags: [sentient]
  defenses: { weak: [ice], immune: [fire] }
  loot: { coins: 12d100+100, table: great-hoard, chance: 6 }
  pattern:
    - { item: yellowed-fangs, target: lastAttacker, line: '"Wipe your feet."' }
    - { item: tail-full-of-coins }
    - { line: "It sighs, and breathes in. The coins under its chest begin to run.", windUp: true, spoiledBy: ice }
    - { item: old-fire }
items:
  - name: Yellowed Fangs
    type: weapon
    icon: croc-jaws red
    description: >-
      The teeth that it has left are enough, and deal 2d8 damage.
    system:
      edges: [piercing]
      damage: 2d8
      properties: [natural]
      price: 0
      encumbers: false
  - name: Tail Full of Coins
    type: crystal
    icon: two-coins gold
    description: >-
      It throws a fortune at every foe. A hit deals 1d4 damage. Pass a DEX save or fall prone.
    system:
      price: 0
      target: foes
      effects:
        - { type: damage, formula: 1d4, damageType: physical }
        - { type: condition, condition: prone, save: dex }
  - name: Old Fire
    type: crystal
    icon: fire-breath red
    description: >-
      Every foe takes 3d6 fire damage, or half on a miss.
    system:
      price: 0
      target: foes
      effects:
        - { type: damage, formula: 3d6, damageType: fire, half: true }
