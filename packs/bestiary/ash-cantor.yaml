name: Ash Cantor
type: monster
icon: warlock-hood violet
description: >-
  A leader of the Ashen Choir, who sings to the night sky. Now and then a small piece of it answers.
notes: >-
  The cantor stays at range behind 1d3 @[ash-acolyte]{acolytes}, and holds one long note for a round before Call Down
  Gravel. @[seal] ends the performance. Psychic damage is doubled.
system:
  danger: level1
  hitDice: 3
  hp: { value: 13, max: 13 }
  ac: 12
  morale: 5
  size: medium
  appearing: "1"
  magicDefense: 13
  tags: [sentient]
  defenses: { weak: [psychic], resist: [fire] }
  loot: { coins: 5d6, table: middling-hoard, chance: 2 }
items:
  - name: Swinging Censer
    type: weapon
    icon: smoking-orb orange
    description: >-
      A pot of coals on a chain strikes at **reach** for 1d6 fire damage.
    system:
      damage: 1d6
      damageType: fire
      properties: [reach]
      price: 0
      encumbers: false
  - name: Call Down Gravel
    type: crystal
    icon: fragmented-meteor orange
    description: >-
      Once a fight, burning pebbles pelt every foe for 1d6 fire damage, or half on a miss.
    system:
      price: 0
      target: foes
      uses: { max: 1, per: fight }
      effects:
        - { type: damage, formula: 1d6, damageType: fire, half: true }
  - name: Ashen Blessing
    type: crystal
    icon: prayer white
    description: >-
      Once a fight, a smear of warm ash restores 1d8 hit points to one ally.
    system:
      price: 0
      school: white
      target: ally
      uses: { max: 1, per: fight }
      effects:
        - { type: heal, formula: 1d8 }
