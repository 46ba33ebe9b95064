name: Ash Acolyte
type: monster
icon: hooded-figure red
description: >-
  Grey robes, singed eyebrows and a radiant smile. The Ashen Choir teaches that every meteor is a gift, and that it is
  rude to leave one unopened.
notes: >-
  Acolytes preach first, throw sparks second and stab last. They believe anyone who claims to have had a vision. Their
  minds are wide open, so psychic damage is doubled.
system:
  danger: easy
  hitDice: 1
  hp: { value: 4, max: 4 }
  ac: 11
  morale: 4
  size: medium
  appearing: 1d4
  magicDefense: 11
  tags: [sentient]
  defenses: { weak: [psychic], resist: [fire] }
  loot: { coins: 2d6, table: small-hoard, chance: 1 }
items:
  - name: Glass Knife
    type: weapon
    icon: sacrificial-dagger violet
    description: >-
      A sliver of crater glass jabs for 1d4 damage.
    system:
      edges: [piercing]
      damage: 1d4
      price: 0
      encumbers: false
  - name: Votive Spark
    type: crystal
    icon: small-fire orange
    description: >-
      Once a fight, a sung note bursts into flame on one foe. A hit deals 1d6 fire damage.
    system:
      price: 0
      uses: { max: 1, per: fight }
      effects:
        - { type: damage, formula: 1d6, damageType: fire }
