name: Frost Beetle
type: monster
icon: scarab-beetle ice
description: >-
  A beetle as big as a wheelbarrow, hatched from a meteor that never warmed. Rime feathers the ground wherever it
  stands.
notes: >-
  It guards a clutch of frozen eggs and won't chase far from them. Ice can't hurt it, but fire deals double damage:
  hint at this by having it shy from torches.
system:
  danger: level1
  hitDice: 2
  hp: { value: 9, max: 9 }
  ac: 14
  morale: 4
  size: small
  appearing: 1d4+2
  defenses: { weak: [fire], immune: [ice] }
  loot: { coins: 1d6, table: small-hoard, chance: 1 }
items:
  - name: Freezing Mandibles
    type: weapon
    icon: insect-jaws ice
    description: >-
      Pincers cold enough to burn close for 1d6 ice damage.
    system:
      damage: 1d6
      damageType: ice
      properties: [natural]
      price: 0
      encumbers: false
  - name: Rime Puff
    type: crystal
    icon: snowflake-1 ice
    description: >-
      Once a fight, it snaps its wing cases and sprays one foe with frost. A hit deals 1d4 ice damage, and the target is
      chilled even on a miss.
    system:
      price: 0
      uses: { max: 1, per: fight }
      effects:
        - { type: damage, formula: 1d4, damageType: ice }
        - { type: chill }
