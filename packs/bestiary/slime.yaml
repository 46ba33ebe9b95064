name: Slime
type: monster
icon: slime green
description: >-
  A quivering heap of crater jelly, with somebody's buttons drifting inside. It leaves the stone behind it perfectly
  clean.
notes: >-
  Slimes ooze toward the nearest warmth and have no other plan. A thrown ration keeps one busy for a round, and coins
  pass through them unharmed.
system:
  danger: easy
  hitDice: 1
  hp: { value: 4, max: 4 }
  ac: 10
  morale: 5
  size: small
  appearing: 1d4
items:
  - name: Slap
    type: weapon
    icon: acid-blob green
    description: >-
      A wet lobe swings out with surprising weight, for 1d4 damage.
    system:
      edges: [bludgeoning]
      damage: 1d4
      properties: [natural]
      price: 0
      encumbers: false
  - name: Gum Up
    type: crystal
    icon: goo-spurt green
    description: >-
      Once a fight, it spits a gob of jelly over one foe's hands. A hit gives −1 to attacks for 2 rounds.
    system:
      price: 0
      uses: { max: 1, per: fight }
      effects:
        - { type: modifiers, modifiers: [{ stat: attack, value: -1 }], rounds: 2 }
