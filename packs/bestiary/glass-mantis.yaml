name: Glass Mantis
type: monster
icon: praying-mantis teal
description: >-
  What looked like a shattered chapel window unfolds two long arms. You can see the sunset through it, and its last
  meal.
notes: >-
  It poses among ruined windows and waits for looters. It blinds the sturdiest hero with Prism Flash, then carves up
  someone softer. Bleeding stops with any healing. It shrugs off acid and radiance, but is nearly helpless to hide once
  splashed with mud or paint.
system:
  danger: level2
  hitDice: 7
  hp: { value: 31, max: 31 }
  ac: 15
  morale: 3
  size: large
  appearing: "1"
  defenses: { resist: [acid, radiance] }
  loot: { coins: 10d20, table: middling-hoard, chance: 4 }
items:
  - name: Shard Scythes
    type: weapon
    icon: crossed-claws teal
    description: >-
      Two clear blades fall for 1d6 damage each. Pass a CON save or bleed for 3 rounds.
    system:
      edges: [slashing]
      damage: 1d6
      strikes: 2
      effects:
        - { type: condition, condition: bleeding, rounds: 3, save: con }
      properties: [natural]
      price: 0
      encumbers: false
  - name: Prism Flash
    type: crystal
    icon: crystal-shine white
    description: >-
      It tilts a wing and throws the daylight in one foe's face. A hit deals 1d6 radiance damage and blinds for 2
      rounds.
    system:
      price: 0
      effects:
        - { type: damage, formula: 1d6, damageType: radiance }
        - { type: condition, condition: blinded, rounds: 2 }
