name: Sluice Eel
type: monster
description: >-
  A fen eel as long as a punt, with whiskers that spit sparks when they touch.
notes: >-
  It lies under bridges and bites at whoever crosses last. Its first jolt locks the muscles. Ice deals double damage,
  and it will follow a trail of food anywhere.
system:
  danger: level1
  hitDice: 2
  hp: { value: 11, max: 11 }
  ac: 12
  morale: 3
  size: medium
  appearing: 1d4+2
  hitDiceModifier: 2
  defenses: { weak: [ice], immune: [lightning] }
  loot: { coins: 1d6 }
items:
  - name: Needle Teeth
    type: weapon
    icon: needle-jaws teal
    description: >-
      A quick, cold bite.
    system:
      edges: [piercing]
      damage: 1d4
      properties: [natural]
      price: 0
      encumbers: false
  - name: Jolt
    type: crystal
    icon: electric gold
    description: >-
      Its whiskers meet on either side of one foe.
    system:
      price: 0
      uses: { max: 1, per: fight }
      effects:
        - { type: damage, formula: 1d3, damageType: lightning }
        - { type: condition, condition: paralysed, rounds: 1, save: con }
