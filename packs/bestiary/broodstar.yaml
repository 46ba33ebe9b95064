name: Broodstar
type: monster
description: >-
  The star that laid the meteors. She has been circling ever since, counting, and she always comes up short.
notes: >-
  She weeps on one hero, gathers herself for a round and then drops a second Meteorfall. When she folds her wings, any
  shadow soothes her. Below half her HP she stares as well, and winds up with her eye shut, which any radiance spoils.
  Shadow deals double damage. At 0 HP she is not killed, but gives up.
system:
  danger: deadly
  hitDice: 10
  hp: { value: 130, max: 130 }
  ac: 13
  morale: 6
  size: gargantuan
  appearing: "1"
  hitDiceModifier: 85
  fixedHitPoints: true
  magicDefense: 12
  tags: [sentient]
  defenses: { weak: [shadow], conditions: [asleep, charmed, poisoned] }
  loot: { coins: 10d100, table: great-hoard, chance: 6, steal: "@raw-meteor-crystal" }
  boss: true
  pattern:
    - { item: falling-tear, target: random }
    - {
        line: "Her wings close about her, and the small lights around her begin to shake.",
        windUp: true,
        spoiledBy: shadow,
      }
    - { item: clutchfall }
    - { item: counting-eye, target: lastAttacker, phase: 2 }
    - { line: "She closes her eye, and the whole sky trembles.", windUp: true, spoiledBy: radiance, phase: 2 }
    - { item: clutchfall, phase: 2 }
    - { item: falling-tear, target: weakest, phase: 2 }
  phases:
    - { atPercent: 50, line: 'A voice like the turning of the year says: "WHERE ARE THEY?"' }
items:
  - name: Falling Tear
    type: weapon
    icon: burning-meteor ice
    description: >-
      It is a long way down, and it arrives hot.
    system:
      damage: 2d6
      damageType: fire
      attackBonus: -4
      properties: [natural, ranged]
      price: 0
      encumbers: false
  - name: Counting Eye
    type: crystal
    icon: eclipse violet
    description: >-
      She looks at one foe, and they are not hers.
    system:
      price: 0
      effects:
        - { type: damage, formula: 1d10, damageType: psychic }
        - { type: condition, condition: weakened, rounds: 1, save: wis }
  - name: Clutchfall
    type: crystal
    icon: fragmented-meteor orange
    description: >-
      She lets go of all that she has left.
    system:
      price: 0
      target: foes
      effects:
        - { type: damage, formula: 2d6, damageType: physical, half: true }
