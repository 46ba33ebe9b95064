name: Storm Mote
type: monster
icon: spark-spirit gold
description: >-
  A thumb of lightning that never found the ground. It bobs after travellers, fizzing with curiosity.
notes: >-
  Motes mob whoever wears the most metal. Slime smothers them for double damage. One can be coaxed into a glass jar,
  where it gives a candle's light and can wake a dead machine once.
system:
  danger: easy
  hitDice: 0.5
  hp: { value: 2, max: 2 }
  ac: 13
  morale: 3
  size: tiny
  appearing: 1d6
  attitude: wary
  tags: [flying]
  defenses: { weak: [slime], immune: [lightning] }
  loot: { coins: 1d2 }
items:
  - name: Static Snap
    type: weapon
    icon: electric gold
    description: >-
      A spark jumps the gap: a **ranged** attack for 1d2 lightning damage.
    system:
      damage: 1d2
      damageType: lightning
      properties: [natural, ranged]
      price: 0
      encumbers: false
  - name: Skipping Spark
    type: crystal
    icon: chain-lightning gold
    description: >-
      Once a fight, it hurls itself from buckle to buckle. A hit deals 1d3 lightning damage and leaps on to another foe
      in the melee.
    system:
      price: 0
      chain: true
      uses: { max: 1, per: fight }
      effects:
        - { type: damage, formula: 1d3, damageType: lightning }
