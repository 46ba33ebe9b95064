name: Pyre Hatchling
type: monster
icon: salamander red
description: >-
  A newborn as big as a cottage, all neck and appetite, with half an eggshell on its head. Its heart shines through its
  ribs like a forge through a shutter.
notes: >-
  It bites or spits in round 1. In round 2 it does nothing but breathe in: tell the players that its ribs glow white and
  the air is rushing toward it. In round 3 it looses First Cry on whoever is still in the melee. Ice deals double
  damage, and any ice damage during the long breath turns the cry into a harmless hiccup of steam.
system:
  danger: level1
  hitDice: 4
  hp: { value: 30, max: 30 }
  ac: 13
  morale: 6
  size: large
  appearing: "1"
  hitDiceModifier: 12
  fixedHitPoints: true
  magicDefense: 11
  defenses: { weak: [ice], immune: [fire] }
  loot: { coins: 10d6, table: middling-hoard, chance: 6 }
items:
  - name: Egg Tooth
    type: weapon
    icon: bestial-fangs orange
    description: >-
      The spike that broke open a star pecks for 1d6 damage.
    system:
      edges: [piercing]
      damage: 1d6
      properties: [natural]
      price: 0
      encumbers: false
  - name: Spat Ember
    type: weapon
    icon: ember-shot orange
    description: >-
      Instead of pecking, it coughs up a coal: a **ranged** attack for 1d4 fire damage.
    system:
      damage: 1d4
      damageType: fire
      routine: 2
      properties: [natural, ranged]
      price: 0
      encumbers: false
  - name: First Cry
    type: crystal
    icon: fire-breath red
    description: >-
      Once a fight, after a whole round of breathing in, it wails a sheet of flame. Everyone in the melee takes 2d4 fire
      damage, or half on a miss.
    system:
      price: 0
      target: area
      uses: { max: 1, per: fight }
      effects:
        - { type: damage, formula: 2d4, damageType: fire, half: true }
