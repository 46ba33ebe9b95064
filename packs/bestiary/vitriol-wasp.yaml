name: Vitriol Wasp
type: monster
icon: wasp-sting green
description: >-
  A wasp as long as a hound, with a green glass belly that sloshes. Its nest is etched out of solid rock.
notes: >-
  It sprays from the air and drops to sting anyone who falls behind. Ice deals double damage, and smoke makes it drowsy.
  An unbroken belly holds enough acid to ruin one lock.
system:
  danger: level1
  hitDice: 2
  hp: { value: 9, max: 9 }
  ac: 13
  morale: 3
  size: small
  appearing: 1d4+2
  tags: [flying]
  defenses: { weak: [ice], immune: [acid] }
  loot: { coins: 1d6, table: small-hoard, chance: 1 }
items:
  - name: Sting
    type: weapon
    icon: wasp-sting green
    description: >-
      A hollow barb sinks in for 1d6 damage. Pass a CON save or be poisoned for 2 rounds.
    system:
      edges: [piercing]
      damage: 1d6
      effects:
        - { type: condition, condition: poisoned, rounds: 2, save: con }
      properties: [natural]
      price: 0
      encumbers: false
  - name: Etching Spray
    type: weapon
    icon: acid green
    description: >-
      Instead of stinging, it squirts a smoking thread: a **ranged** attack for 1d4 acid damage.
    system:
      damage: 1d4
      damageType: acid
      routine: 2
      properties: [natural, ranged]
      price: 0
      encumbers: false
