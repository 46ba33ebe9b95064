name: Cinder Walker
type: monster
icon: shambling-zombie orange
description: >-
  A figure of charcoal, still glowing at the joints, trudging away from a fire that went out years ago.
notes: >-
  It wants water and clutches at anyone who carries some. Ice and radiance deal double damage, and @[cure] burns it.
  Given a whole waterskin, it sighs and crumbles.
system:
  danger: level1
  hitDice: 2
  hp: { value: 9, max: 9 }
  ac: 10
  morale: 6
  size: medium
  appearing: 1d3
  tags: [undead]
  defenses: { weak: [ice, radiance], immune: [fire] }
  loot: { coins: 2d6, table: small-hoard, chance: 1 }
items:
  - name: Smouldering Grip
    type: weapon
    icon: burning-embers orange
    description: >-
      Black fingers close for 1d6 fire damage.
    system:
      damage: 1d6
      damageType: fire
      properties: [natural]
      price: 0
      encumbers: false
  - name: Last Breath
    type: crystal
    icon: smoke-bomb steel
    description: >-
      Once a fight, it coughs old smoke over everyone in the melee. Those it hits are poisoned for 1 round.
    system:
      price: 0
      target: area
      uses: { max: 1, per: fight }
      effects:
        - { type: condition, condition: poisoned, rounds: 1 }
