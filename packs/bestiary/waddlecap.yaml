name: Waddlecap
type: monster
icon: spotted-mushroom red
description: >-
  A knee-high toadstool that has discovered walking and is insufferable about it.
notes: >-
  They march in single file and butt whatever blocks the line. Fire deals double damage. They only want somewhere damp,
  and will follow a dripping waterskin for miles.
system:
  danger: easy
  hitDice: 1
  hp: { value: 4, max: 4 }
  ac: 10
  morale: 4
  size: small
  appearing: 1d6
  attitude: wary
  defenses: { weak: [fire], resist: [slime, psychic] }
  loot: { coins: 1d4 }
items:
  - name: Cap Butt
    type: weapon
    icon: mushroom red
    description: >-
      It takes a short run-up and connects for 1d4 damage.
    system:
      edges: [bludgeoning]
      damage: 1d4
      properties: [natural]
      price: 0
      encumbers: false
  - name: Nodding Spores
    type: crystal
    icon: pollen-dust sand
    description: >-
      Once a fight, it shakes its gills at one foe. On a hit they fall asleep for 1 round.
    system:
      price: 0
      uses: { max: 1, per: fight }
      effects:
        - { type: condition, condition: asleep, rounds: 1 }
