name: Bell Snail
type: monster
description: >-
  It has moved into a church bell, and is very proud of the acoustics.
notes: >-
  It is slow, hard to dent and easily offended. When struck it withdraws and rings, which drowns out spells. Lightning
  and acid deal double damage. Salt makes it leave.
system:
  danger: level2
  hitDice: 2
  hp: { value: 19, max: 19 }
  ac: 14
  morale: 5
  size: medium
  appearing: 2d4
  hitDiceModifier: 10
  defenses: { weak: [lightning, acid] }
  loot: { coins: 3d6, table: small-hoard, chance: 1 }
items:
  - name: Clapper
    type: weapon
    icon: ringing-bell gold
    description: >-
      It swings the clapper like a mace.
    system:
      edges: [bludgeoning]
      damage: 1d4
      properties: [natural]
      price: 0
      encumbers: false
  - name: Peal
    type: crystal
    icon: sound-waves teal
    description: >-
      Nobody can hear themselves think, let alone chant.
    system:
      price: 0
      target: foes
      uses: { max: 1, per: fight }
      effects:
        - { type: condition, condition: silenced, rounds: 1, save: con }
