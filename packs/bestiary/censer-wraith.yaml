name: Censer Wraith
type: monster
description: >-
  The smoke of a hundred funerals, still chained to its burner.
notes: >-
  It feeds on breath, and its incense puts one hero to sleep. Radiance and ice deal double damage, and @[cure] burns
  it. Snuff the censer and it has nowhere to be.
system:
  danger: level3
  hitDice: 3
  hp: { value: 29, max: 29 }
  ac: 12
  morale: 6
  size: medium
  appearing: 1d3+2
  hitDiceModifier: 16
  tags: [undead]
  defenses: { weak: [radiance, ice], immune: [shadow], conditions: [asleep, poisoned] }
  loot: { coins: 4d6, table: small-hoard, chance: 2 }
items:
  - name: Stolen Breath
    type: weapon
    icon: skeletal-hand violet
    description: >-
      It leans close and inhales.
    system:
      damage: 1d4
      damageType: shadow
      effects:
        - { type: drain, formula: 1d2, damageType: shadow }
      properties: [natural]
      price: 0
      encumbers: false
  - name: Heavy Incense
    type: crystal
    icon: poison-cloud violet
    description: >-
      Sweet smoke folds over one foe.
    system:
      price: 0
      uses: { max: 1, per: fight }
      effects:
        - { type: condition, condition: asleep, rounds: 2, save: con }
