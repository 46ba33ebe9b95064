name: Kiln Salamander
type: monster
icon: salamander orange
description: >-
  A newt the length of a hay wagon, glazed like a pot. Sand turns to glass in its footprints, and rain never reaches its
  back.
notes: >-
  It basks in fresh craters and fights only for the warmest spot. It saves Open the Kiln until two or more heroes crowd
  it: have its throat glow white the round before. Ice deals double damage, and a big enough bonfire will lure it
  anywhere.
system:
  danger: level3
  hitDice: 6
  hp: { value: 27, max: 27 }
  ac: 14
  magicDefense: 11
  morale: 4
  size: large
  appearing: "1"
  defenses: { weak: [ice], immune: [fire] }
  loot: { coins: 6d20, table: middling-hoard, chance: 3 }
items:
  - name: Searing Bite
    type: weapon
    icon: fangs orange
    description: >-
      Jaws like furnace tongs close for 1d8 damage, plus 1d4 fire.
    system:
      edges: [piercing]
      damage: 1d8
      effects:
        - { type: damage, formula: 1d4, damageType: fire }
      properties: [natural]
      price: 0
      encumbers: false
  - name: Tail Sweep
    type: weapon
    icon: fire-tail orange
    description: >-
      Instead of biting, it lashes out at **reach** for 1d8 damage. Pass a DEX save or fall prone.
    system:
      edges: [bludgeoning]
      damage: 1d8
      routine: 2
      effects:
        - { type: condition, condition: prone, save: dex }
      properties: [natural, reach]
      price: 0
      encumbers: false
  - name: Open the Kiln
    type: crystal
    icon: fire-breath orange
    description: >-
      Once a fight, it gapes and everyone in the melee takes 2d6 fire damage, or half on a miss.
    system:
      price: 0
      target: area
      uses: { max: 1, per: fight }
      effects:
        - { type: damage, formula: 2d6, damageType: fire, half: true }
