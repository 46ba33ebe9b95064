name: Choir Gargoyle
type: monster
description: >-
  It was carved with its mouth open, and has finally been given the music.
notes: >-
  It sings from a ledge, out of reach, and the note hurts. Acid deals double damage. It stops in embarrassment if
  anyone points out that it is flat.
system:
  danger: level3
  hitDice: 3
  hp: { value: 12, max: 12 }
  ac: 12
  morale: 5
  size: medium
  appearing: 1d3+1
  hitDiceModifier: -1
  tags: [flying]
  defenses: { weak: [acid], resist: [fire] }
  loot: { coins: 4d6, table: small-hoard, chance: 1 }
items:
  - name: Low Note
    type: weapon
    icon: sonic-shout steel
    description: >-
      It is felt more than heard.
    system:
      damage: 1d4
      damageType: psychic
      properties: [natural, ranged]
      price: 0
      encumbers: false
  - name: Discord
    type: crystal
    icon: screaming steel
    description: >-
      Two notes at once, and one foe forgets whose side they are on.
    system:
      price: 0
      uses: { max: 1, per: fight }
      effects:
        - { type: condition, condition: confused, rounds: 1, save: wis }
