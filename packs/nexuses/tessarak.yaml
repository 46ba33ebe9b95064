name: Tessarak
type: nexus
icon: heron gold
description: >-
  Hold the stone to your ear and count: the thunder is getting closer. Tessarak is vain, and likes her lightning better
  than her beak. Her **Sky Stitch** deals 4d6 lightning damage, or half on a miss, and each hit leaps on to another foe
  in the melee.
system:
  aspect: lightning
  entity:
    monster: Thunder Heron
    hitDice: 8
    ac: 14
    magicDefense: 12
    size: huge
    tags: [flying]
    attacks:
      - { name: Spearing Beak, damage: 1d10, strikes: 1 }
  specialName: Sky Stitch
  target: foe
  chain: true
  effects:
    - { type: damage, formula: 4d6, damageType: lightning, half: true }
  faces:
    - { action: attack }
    - { action: attack }
    - { action: elemental }
    - { action: elemental }
    - { action: elemental }
    - { action: special }
