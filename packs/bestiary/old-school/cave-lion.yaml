name: Cave Lion
type: monster
icon: bestial-fangs gold
description: >-
  It is painted on the wall of the cave, life size and very well. The painting is not finished.
notes: >-
  It opens with a Pounce on the weakest hero, which can knock them flat, and after that it rakes whoever struck it last.
  Fire deals double damage. It is a cat, and will stop to sit in any empty chest.
system:
  danger: level1
  hitDice: 5
  hp: { value: 22, max: 22 }
  ac: 13
  morale: 4
  size: large
  appearing: 1d2
  defenses: { weak: [fire], resist: [ice] }
  loot: { coins: 4d6, table: small-hoard, chance: 3 }
  pattern:
    - { item: pounce, target: weakest }
    - { item: raking-claws, target: lastAttacker, repeats: true }
items:
  - name: Raking Claws
    type: weapon
    icon: triple-claws gold
    description: >-
      Two swipes deal 1d4 damage each. Pass a CON save or bleed for 2 rounds.
    system:
      edges: [slashing]
      damage: 1d4
      strikes: 2
      effects:
        - { type: condition, condition: bleeding, rounds: 2, save: con }
      properties: [natural]
      price: 0
      encumbers: false
  - name: Pounce
    type: crystal
    icon: jump-across gold
    description: >-
      Once a fight, it crosses the cave in one bound. A hit deals 1d8 damage and knocks one foe prone.
    system:
      price: 0
      uses: { max: 1, per: fight }
      effects:
        - { type: damage, formula: 1d8, damageType: physical }
        - { type: condition, condition: prone }
