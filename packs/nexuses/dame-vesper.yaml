name: Dame Vesper
type: nexus
icon: black-knight-helm violet
description: >-
  The stone casts a shadow in full armour. Dame Vesper lost one gate and does not intend to lose you. Her **Curfew**
  falls on every foe: a hit deals 2d6 shadow damage and blinds for 2 rounds.
system:
  aspect: shadow
  entity:
    monster: Umbral Knight
    hitDice: 8
    ac: 16
    magicDefense: 13
    size: medium
    tags: [undead, shadow, sentient]
    attacks:
      - { name: Silhouette Blade, damage: 1d12, damageType: shadow, strikes: 1 }
  specialName: Curfew
  target: foes
  effects:
    - { type: damage, formula: 2d6, damageType: shadow }
    - { type: condition, condition: blinded, rounds: 2 }
