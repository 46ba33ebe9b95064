name: Lizardfolk
type: monster
description: >-
  A marsh fisher with a turtle shell on one arm. It has not blinked since you arrived.
notes: >-
  Its barbed spear leaves a wound that bleeds. Ice deals double damage. They fight over eel traps and little else, and
  a warm flat rock is thought a handsome gift.
system:
  danger: level1
  hitDice: 2
  hitDiceModifier: 2
  hp: { value: 11, max: 11 }
  ac: 13
  morale: 4
  size: medium
  appearing: 1d4+2
  tags: [sentient]
  attitude: wary
  defenses: { weak: [ice] }
  loot: { coins: 2d4, table: small-hoard, chance: 2 }
items:
  - name: Eel Spear
    type: weapon
    icon: pitchfork teal
    description: >-
      Three bone barbs go in at **reach** for 1d4 damage. Pass a CON save or bleed for 2 rounds.
    system:
      edges: [piercing]
      damage: 1d4
      effects:
        - { type: condition, condition: bleeding, rounds: 2, save: con }
      properties: [reach]
      price: 0
      encumbers: false
