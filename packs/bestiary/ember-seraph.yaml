name: Ember Seraph
type: monster
description: >-
  Four wings of fire turn about a sleeping clay face. It is what the Choir thinks an angel looks like.
notes: >-
  It wheels overhead shedding sparks, and once in a fight it opens its eyes. Ice deals double damage. It sleeps on as
  long as somebody keeps singing to it.
system:
  danger: level3
  hitDice: 6
  hp: { value: 56, max: 56 }
  ac: 13
  morale: 6
  size: large
  appearing: "1"
  hitDiceModifier: 29
  magicDefense: 12
  tags: [flying]
  defenses: { weak: [ice], immune: [fire] }
  loot: { coins: 10d10, table: middling-hoard, chance: 2, steal: "@fire-flask" }
items:
  - name: Burning Pinion
    type: weapon
    icon: feathered-wing orange
    description: >-
      One wing comes round like a scythe.
    system:
      damage: 1d8
      damageType: fire
      properties: [natural]
      price: 0
      encumbers: false
  - name: Open Eyes
    type: crystal
    icon: sun-radiations orange
    description: >-
      For one moment it is awake, and everything that it sees smoulders.
    system:
      price: 0
      target: foes
      uses: { max: 1, per: fight }
      effects:
        - { type: damage, formula: 1d4, damageType: fire, half: true }
