name: Kobold
type: monster
description: >-
  A small, scaly miner, holding a lit pot as far from its face as it can.
notes: >-
  Each carries one firepot, and is glad to be rid of it. Long practice has taught them to halve fire damage. They are
  proud of their tunnels, and will stop fighting to hear one praised.
system:
  danger: easy
  hitDice: 0.5
  hitDiceModifier: 1
  hp: { value: 3, max: 3 }
  ac: 12
  morale: 2
  size: small
  appearing: 1d4+1
  tags: [sentient]
  attitude: wary
  defenses: { resist: [fire] }
  loot: { coins: 1d8, table: small-hoard, chance: 1 }
items:
  - name: Half-Size Pick
    type: weapon
    icon: wood-axe steel
    description: >-
      It finds a seam in the shin, for 1d3 damage.
    system:
      edges: [piercing]
      damage: 1d3
      price: 0
      encumbers: false
  - name: Firepot
    type: crystal
    icon: fire-bottle orange
    description: >-
      Once a fight, it throws the pot at one foe and covers its ears. A hit burns for 1 fire damage a round, for 2
      rounds.
    system:
      price: 0
      uses: { max: 1, per: fight }
      effects:
        - { type: damageEachRound, formula: "1", damageType: fire, rounds: 2 }
