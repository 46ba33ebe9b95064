name: Gnoll
type: monster
description: >-
  A hyena on its hind legs, laughing at something that hasn't happened to you yet.
notes: >-
  It laughs to put one hero off guard, and then goes for whoever has the fewest hit points. The pack follows armies
  and bad cooks. A gnoll that meets a straight face becomes oddly embarrassed.
system:
  danger: level2
  hitDice: 3
  hitDiceModifier: 2
  hp: { value: 15, max: 15 }
  ac: 12
  morale: 3
  size: medium
  appearing: 1d3+2
  tags: [sentient]
  loot: { coins: 2d6, table: small-hoard, chance: 2 }
  pattern:
    - { item: the-giggles, target: weakest }
    - { item: skull-flail, target: weakest, repeats: true }
items:
  - name: Skull Flail
    type: weapon
    icon: horned-skull white
    description: >-
      The last one who didn't get the joke swings round for 1d8 damage.
    system:
      edges: [bludgeoning]
      damage: 1d8
      price: 0
      encumbers: false
  - name: The Giggles
    type: crystal
    icon: screaming gold
    description: >-
      Once a fight, it looks at one foe and can't stop laughing. A hit leaves them unbalanced for 2 rounds.
    system:
      price: 0
      uses: { max: 1, per: fight }
      effects:
        - { type: condition, condition: unbalanced, rounds: 2 }
