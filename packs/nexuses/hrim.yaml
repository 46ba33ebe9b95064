name: Hrim
type: nexus
icon: mammoth ice
description: >-
  Snow falls inside this stone, and something vast plods through it. Hrim has decided that you are his herd. His **Long
  Winter** deals 3d6 ice damage to every foe, or half on a miss, and chills them either way.
system:
  aspect: ice
  entity:
    monster: Rime Mammoth
    hitDice: 7
    ac: 15
    magicDefense: 11
    size: huge
    attacks:
      - { name: Tusks, damage: 2d6, strikes: 1 }
  specialName: Long Winter
  target: foes
  effects:
    - { type: damage, formula: 3d6, damageType: ice, half: true }
    - { type: chill }
