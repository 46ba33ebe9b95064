name: Fulgurite Hound
type: monster
description: >-
  Where lightning strikes the sand it leaves a root of glass. Sometimes the root gets up and barks.
notes: >-
  It hunts in packs before a storm. Its bark is a spark that makes the hair stand and the hands slow. Slime earths it
  for double damage, and it will fetch any iron stick.
system:
  danger: level1
  hitDice: 2
  hp: { value: 10, max: 10 }
  ac: 12
  morale: 4
  size: medium
  appearing: 2d4
  hitDiceModifier: 1
  defenses: { weak: [slime], immune: [lightning] }
  loot: { coins: 2d6 }
items:
  - name: Brittle Bite
    type: weapon
    icon: bestial-fangs sand
    description: >-
      It leaves a few teeth behind.
    system:
      edges: [piercing]
      damage: 1d4
      properties: [natural]
      price: 0
      encumbers: false
  - name: Thunder Bark
    type: crystal
    icon: focused-lightning gold
    description: >-
      A spark jumps from its throat to one foe.
    system:
      price: 0
      uses: { max: 1, per: fight }
      effects:
        - { type: damage, formula: 1d3, damageType: lightning }
        - { type: modifiers, modifiers: [{ stat: attack, value: -1 }], rounds: 2 }
