name: Aurevane
type: nexus
icon: stag-head white
description: >-
  Light leaks from this stone through any wrapping. Aurevane steps out gravely, and looks to the wounded before the
  enemy. His **Kindly Morning** heals every ally for 2d6 and ends blindness, fear and poison.
system:
  aspect: radiance
  entity:
    monster: Corona Stag
    hitDice: 9
    ac: 15
    magicDefense: 15
    size: large
    tags: [sentient]
    attacks:
      - { name: Burning Antlers, damage: 1d10, damageType: radiance, strikes: 1 }
      - { name: Hooves, damage: 1d6, strikes: 1 }
  specialName: Kindly Morning
  target: allies
  effects:
    - { type: heal, formula: 2d6 }
    - { type: cure, conditions: [blinded, afraid, poisoned] }
