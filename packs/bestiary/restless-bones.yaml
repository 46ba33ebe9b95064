name: Restless Bones
type: monster
icon: skeleton white
description: >-
  The Meteorfall came so suddenly that some of the dead never noticed. They still walk their old rounds in scorched
  rags, and resent being interrupted.
notes: >-
  Each repeats its last day's chore and attacks whoever gets in the way; finishing the chore may lay it to rest. They
  never flee, and @[cure] burns them.
system:
  danger: easy
  hitDice: 1
  hp: { value: 4, max: 4 }
  ac: 12
  morale: 6
  size: medium
  appearing: 1d6
  tags: [undead]
  loot: { coins: 1d6, table: small-hoard, chance: 1 }
items:
  - name: Bony Grasp
    type: weapon
    icon: skeletal-hand white
    description: >-
      Fingers worn to points rake for 1d6 damage.
    system:
      edges: [slashing]
      damage: 1d6
      properties: [natural]
      price: 0
      encumbers: false
  - name: Death Rattle
    type: crystal
    icon: jawbone white
    description: >-
      Once a fight, it chatters its last words at one foe. On a hit they are afraid for 1 round.
    system:
      price: 0
      uses: { max: 1, per: fight }
      effects:
        - { type: condition, condition: afraid, rounds: 1 }
