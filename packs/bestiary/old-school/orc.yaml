name: Orc
type: monster
description: >-
  Tusks, shoulders and an axe, arriving in that order.
notes: >-
  It spends its first turn boasting, and then for a while hits harder but is easier to hit. Orcs think well of anyone
  who boasts back, and will often settle the matter by arm-wrestling.
system:
  danger: level1
  hitDice: 2
  hitDiceModifier: 1
  hp: { value: 10, max: 10 }
  ac: 12
  morale: 4
  size: medium
  appearing: 1d3+2
  tags: [sentient]
  loot: { coins: 2d8, table: small-hoard, chance: 2 }
items:
  - name: Ploughshare Axe
    type: weapon
    icon: battle-axe steel
    description: >-
      Somebody beat it the wrong way. It chops for 1d6 damage.
    system:
      edges: [slashing]
      damage: 1d6
      price: 0
      encumbers: false
  - name: Boast
    type: crystal
    icon: shouting red
    description: >-
      Once a fight, it lists its victories until it believes them: +2 to damage and −2 AC for 3 rounds.
    system:
      price: 0
      target: self
      uses: { max: 1, per: fight }
      effects:
        - { type: modifiers, modifiers: [{ stat: damage, value: 2 }, { stat: ac, value: -2 }], rounds: 3 }
