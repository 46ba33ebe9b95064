name: Cindrel
type: nexus
icon: salamander orange
description: >-
  This stone keeps tea hot and scorches pockets. Cindrel tumbles out of it like a puppy, delighted by anything that
  burns. Her **Final Firing** deals 4d6 fire damage to everyone in the melee, friends included, or half on a miss.
system:
  aspect: fire
  entity:
    monster: Kiln Salamander
    hitDice: 6
    ac: 14
    magicDefense: 11
    size: large
    attacks:
      - { name: Searing Bite, damage: 1d8, strikes: 1 }
  specialName: Final Firing
  target: area
  effects:
    - { type: damage, formula: 4d6, damageType: fire, half: true }
