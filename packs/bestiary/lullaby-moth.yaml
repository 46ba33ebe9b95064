name: Lullaby Moth
type: monster
icon: butterfly pink
description: >-
  Wings as broad as mainsails, patterned with stars that nobody recognises. Whole villages lie snoring under the dust it
  sheds.
notes: >-
  It feeds on dreams and would rather not fight. It sends the best archer to sleep, then drinks from whoever holds a
  light; damage wakes a sleeper. Fire deals double damage, yet it can't resist a flame, so a lantern on a pole will lead
  it out of town.
system:
  danger: level1
  hitDice: 6
  hp: { value: 27, max: 27 }
  ac: 12
  magicDefense: 13
  morale: 2
  size: large
  appearing: "1"
  attitude: wary
  tags: [flying]
  defenses: { weak: [fire], resist: [psychic] }
  loot: { coins: 6d20, table: middling-hoard, chance: 2 }
items:
  - name: Dream Siphon
    type: weapon
    icon: spiral-tentacle pink
    description: >-
      A coiled tongue brushes your brow for 1d8 psychic damage. Pass a WIS save or be confused for 1 round.
    system:
      damage: 1d8
      damageType: psychic
      effects:
        - { type: condition, condition: confused, rounds: 1, save: wis }
      properties: [natural]
      price: 0
      encumbers: false
  - name: Drowsy Dust
    type: crystal
    icon: night-sleep violet
    description: >-
      One slow wingbeat showers a foe with silver. On a hit they fall asleep for 2 rounds.
    system:
      price: 0
      effects:
        - { type: condition, condition: asleep, rounds: 2 }
