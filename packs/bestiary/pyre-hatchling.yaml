name: Pyre Hatchling
type: monster
icon: salamander red
description: >-
  A newborn as big as a cottage, all neck and appetite, with half an eggshell on its head. Its heart shines through its
  ribs like a forge through a shutter.
notes: >-
  It follows its pattern: it pecks, breathes in, looses First Cry on whoever is still in the melee, pants, and then
  pecks and spits by turns. Ice deals double damage, and any ice damage during the long breath turns the cry into a
  harmless hiccup of steam.
system:
  danger: level1
  hitDice: 4
  hp: { value: 31, max: 31 }
  ac: 12
  morale: 6
  size: large
  appearing: "1"
  hitDiceModifier: 13
  fixedHitPoints: true
  magicDefense: 11
  defenses: { weak: [ice], immune: [fire] }
  loot: { coins: 10d6, table: middling-hoard, chance: 6 }
  boss: true
  pattern:
    - { item: egg-tooth, target: melee }
    - { line: "It breathes in, and in, and in. Its ribs turn from red to white.", windUp: true, spoiledBy: ice }
    - { item: first-cry, target: melee }
    - { line: "It pants, and steam pours from its nostrils." }
    - { item: egg-tooth, target: melee, repeats: true }
    - { item: spat-ember, target: lastAttacker }
items:
  - name: Egg Tooth
    type: weapon
    icon: bestial-fangs orange
    description: >-
      The spike that broke open a star pecks for 1d4 damage.
    system:
      edges: [piercing]
      damage: 1d4
      properties: [natural]
      price: 0
      encumbers: false
  - name: Spat Ember
    type: weapon
    icon: ember-shot orange
    description: >-
      Instead of pecking, it coughs up a coal: a **ranged** attack for 1d3 fire damage.
    system:
      damage: 1d3
      damageType: fire
      routine: 2
      properties: [natural, ranged]
      price: 0
      encumbers: false
  - name: First Cry
    type: crystal
    icon: fire-breath red
    description: >-
      Once a fight, after a whole round of breathing in, it wails a sheet of flame. Everyone in the melee takes 1d6 fire
      damage, or half on a miss.
    system:
      price: 0
      target: area
      uses: { max: 1, per: fight }
      effects:
        - { type: damage, formula: 1d6, damageType: fire, half: true }
