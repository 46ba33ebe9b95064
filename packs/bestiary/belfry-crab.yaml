name: Belfry Crab
type: monster
icon: crab red
description: >-
  When it outgrew every shell on the coast, it moved into a bell tower. You can hear it coming for miles, ringing the
  wrong hours.
notes: >-
  It grips two different heroes at once, throws masonry at archers, and sounds Great Toll after the first spell hurts
  it. Lightning runs down the spire for double damage. It is slow enough to outwalk, and will trade its tower, reliquary
  included, for any roomier building it is shown.
system:
  danger: level3
  hitDice: 10
  hp: { value: 45, max: 45 }
  ac: 15
  magicDefense: 11
  morale: 4
  size: huge
  appearing: "1"
  defenses: { weak: [lightning], resist: [ice] }
  loot: { coins: 4d100, table: great-hoard, chance: 4 }
items:
  - name: Pincers
    type: weapon
    icon: crab-claw red
    description: >-
      Two barnacled claws crunch shut for 1d6 damage each.
    system:
      edges: [bludgeoning]
      damage: 1d6
      strikes: 2
      properties: [natural]
      price: 0
      encumbers: false
  - name: Hurled Gargoyle
    type: weapon
    icon: falling-rocks steel
    description: >-
      Instead of pinching, it snaps off some stonework and throws it: a **ranged** **boulder** that deals 2d6 damage.
    system:
      edges: [bludgeoning]
      damage: 2d6
      routine: 2
      properties: [natural, ranged, boulder]
      price: 0
      encumbers: false
  - name: Great Toll
    type: crystal
    icon: ringing-bell gold
    description: >-
      Once a fight, the great bell swings at every foe. A hit deals 1d6 psychic damage and silences for 2 rounds.
    system:
      price: 0
      target: foes
      uses: { max: 1, per: fight }
      effects:
        - { type: damage, formula: 1d6, damageType: psychic }
        - { type: condition, condition: silenced, rounds: 2 }
