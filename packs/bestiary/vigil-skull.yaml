name: Vigil Skull
type: monster
icon: candle-skull sand
description: >-
  A skull drifts along at head height with a candle guttering on its crown. Nobody was left to sit up with the dead, so
  they do it themselves.
notes: >-
  It shushes intruders, and attacks those who stay noisy. Radiance and ice deal double damage, and @[cure] burns it. A
  minute of respectful silence buys safe passage.
system:
  danger: easy
  hitDice: 1
  hp: { value: 4, max: 4 }
  ac: 12
  morale: 6
  size: tiny
  appearing: 1d3
  attitude: wary
  tags: [undead, flying]
  defenses: { weak: [radiance, ice], resist: [shadow] }
  loot: { coins: 1d6, table: small-hoard, chance: 1 }
items:
  - name: Scalding Wax
    type: weapon
    icon: candle-flame orange
    description: >-
      It nods, and wax flies: a **ranged** attack for 1d4 fire damage.
    system:
      damage: 1d4
      damageType: fire
      properties: [natural, ranged]
      price: 0
      encumbers: false
  - name: Hush
    type: crystal
    icon: jawbone white
    description: >-
      Once a fight, it hisses at one foe. A hit silences for 2 rounds.
    system:
      price: 0
      uses: { max: 1, per: fight }
      effects:
        - { type: condition, condition: silenced, rounds: 2 }
