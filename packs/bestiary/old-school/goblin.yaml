name: Goblin
type: monster
description: >-
  Mostly ears and grin, under a saucepan that somebody is still looking for.
notes: >-
  Each one tries to trip a hero before it draws its knife. They all claim to be the chief until the fight goes badly.
  Any cookware buys a truce, and a lid buys a guide.
system:
  danger: easy
  hitDice: 1
  hitDiceModifier: 1
  hp: { value: 5, max: 5 }
  ac: 11
  morale: 2
  size: small
  appearing: 1d4+2
  tags: [sentient]
  loot: { coins: 2d4, table: small-hoard, chance: 1 }
items:
  - name: Stolen Carving Knife
    type: weapon
    icon: curvy-knife steel
    description: >-
      The best of a set of six jabs for 1d4 damage.
    system:
      edges: [piercing]
      damage: 1d4
      price: 0
      encumbers: false
  - name: Knotted Laces
    type: crystal
    icon: boots brown
    description: >-
      Once a fight, it dives between one foe's feet and gets busy. A hit knocks them prone.
    system:
      price: 0
      uses: { max: 1, per: fight }
      effects:
        - { type: condition, condition: prone }
