name: Iron Bull
type: monster
icon: hoof steel
description: >-
  Somebody built it to pull a plough, and lit the furnace, and did not think about how to put it out.
notes: >-
  It gores, builds up steam for a round, and then tramples everyone with Full Steam. Any ice during the wind-up drops
  the pressure. Blades skid off it for half damage, and lightning deals double. It corners very badly.
system:
  danger: level2
  hitDice: 5
  hp: { value: 22, max: 22 }
  ac: 16
  magicDefense: 10
  morale: 6
  size: large
  appearing: "1"
  defenses: { weak: [lightning], resist: [slashing], immune: [fire] }
  loot: { coins: 5d20, table: middling-hoard, chance: 2 }
  pattern:
    - { item: riveted-horns, target: melee }
    - { line: "It scrapes one hoof, and begins to whistle like a kettle.", windUp: true, spoiledBy: ice }
    - { item: full-steam }
items:
  - name: Riveted Horns
    type: weapon
    icon: boar-tusks steel
    description: >-
      It hooks upward for 1d8 damage.
    system:
      edges: [piercing]
      damage: 1d8
      properties: [natural]
      price: 0
      encumbers: false
  - name: Full Steam
    type: crystal
    icon: dust-cloud steel
    description: >-
      It runs down every foe for 1d8 damage, or half on a miss. Those it hits must pass a DEX save or fall prone.
    system:
      price: 0
      target: foes
      effects:
        - { type: damage, formula: 1d8, damageType: physical, half: true }
        - { type: condition, condition: prone, save: dex }
