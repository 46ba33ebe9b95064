name: Old Gulliman
type: nexus
icon: frog green
description: >-
  The stone is always damp, and sometimes it burps. Old Gulliman regards each summons as an invitation to dinner. His
  **Second Helping** swamps every foe: a hit deals 2d6 slime damage and slows for 2 rounds.
system:
  aspect: slime
  entity:
    monster: Mire Glutton
    hitDice: 6
    ac: 11
    magicDefense: 10
    size: large
    attacks:
      - { name: Gulp, damage: 1d10, strikes: 1 }
  specialName: Second Helping
  target: foes
  effects:
    - { type: damage, formula: 2d6, damageType: slime }
    - { type: condition, condition: slowed, rounds: 2 }
