name: Thorn Piper
type: monster
description: >-
  A knee-high person made of briar, with a rose for a hat and no ear for music at all.
notes: >-
  It blows thorns from its pipes at range, and opens with a jig that tangles the feet. It can't refuse a musical
  challenge. Fire deals double damage.
system:
  danger: level2
  hitDice: 2
  hp: { value: 19, max: 19 }
  ac: 12
  morale: 6
  size: small
  appearing: 2d4+1
  hitDiceModifier: 10
  tags: [sentient]
  defenses: { weak: [fire] }
  loot: { coins: 3d6, table: small-hoard, chance: 1, steal: "@antidote" }
items:
  - name: Blown Thorn
    type: weapon
    icon: sewing-needle green
    description: >-
      Every third note is sharp.
    system:
      edges: [piercing]
      damage: 1d4
      properties: [natural, ranged]
      price: 0
      encumbers: false
  - name: Wrong-Footed Jig
    type: crystal
    icon: whistle pink
    description: >-
      One foe dances, badly.
    system:
      price: 0
      uses: { max: 1, per: fight }
      effects:
        - { type: condition, condition: prone, save: wis }
        - { type: condition, condition: unbalanced, rounds: 2, save: wis }
