name: Giant Ant
type: monster
icon: insect-jaws red
description: >-
  It is as long as a wheelbarrow, and has somewhere to be. It has measured you, and thinks that you will fit down the
  hole.
notes: >-
  Each ant has one Sour Spray, which softens armour for its sisters. Ice deals double damage. They know each other only
  by smell, so a hero who rolls in the nest's rubbish heap can walk in, and will be given something to carry.
system:
  danger: easy
  hitDice: 1
  hp: { value: 5, max: 5 }
  ac: 13
  morale: 5
  size: medium
  appearing: 1d4+2
  hitDiceModifier: 1
  defenses: { weak: [ice], resist: [acid] }
  loot: { coins: 1d4 }
items:
  - name: Mandibles
    type: weapon
    icon: insect-jaws orange
    description: >-
      They shut like hedge shears, for 1d4 damage.
    system:
      edges: [slashing]
      damage: 1d4
      properties: [natural]
      price: 0
      encumbers: false
  - name: Sour Spray
    type: crystal
    icon: acid green
    description: >-
      Once a fight, it squirts one foe. A hit deals 1d2 acid damage and gives −2 AC for 2 rounds.
    system:
      price: 0
      uses: { max: 1, per: fight }
      effects:
        - { type: damage, formula: 1d2, damageType: acid }
        - { type: modifiers, modifiers: [{ stat: ac, value: -2 }], rounds: 2 }
