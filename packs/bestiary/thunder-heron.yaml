name: Thunder Heron
type: monster
icon: heron blue
description: >-
  It stands taller than a steeple and wades through storm clouds as if they were reeds. Your hair lifts when it looks at
  you.
notes: >-
  It mistakes shining armour for fish. It spears whoever gleams most and looses Forked Bolt when the heroes bunch
  together in the melee, so spreading out helps. It can't abide vinegar on its fish: any acid while its crest
  rises spoils the bolt. Slime fouls its feathers for double damage. Its nest is woven
  from weathervanes, some of them gilded.
system:
  danger: level3
  hitDice: 8
  hp: { value: 130, max: 130 }
  ac: 13
  hitDiceModifier: 94
  fixedHitPoints: true
  magicDefense: 12
  morale: 6
  size: huge
  appearing: "1"
  tags: [flying]
  defenses: { weak: [slime], immune: [lightning] }
  loot: { coins: 3d100, table: great-hoard, chance: 2, steal: "@weathercock-rod" }
  boss: true
  pattern:
    - { item: spearing-beak, target: random }
    - { line: "Its crest rises, and so does everyone's hair.", windUp: true, spoiledBy: acid }
    - { item: forked-bolt, target: melee }
    - { item: spearing-beak, target: lastAttacker }
items:
  - name: Spearing Beak
    type: weapon
    icon: triple-beak blue
    description: >-
      The beak drops out of the sky for 1d4 damage, plus 1d4 lightning.
    system:
      edges: [piercing]
      damage: 1d4
      effects:
        - { type: damage, formula: 1d4, damageType: lightning }
      properties: [natural]
      price: 0
      encumbers: false
  - name: Forked Bolt
    type: crystal
    icon: chain-lightning gold
    description: >-
      Its crest discharges for 2d4 lightning damage, or half on a miss. Each hit leaps on to another foe
      in the melee.
    system:
      price: 0
      chain: true
      effects:
        - { type: damage, formula: 2d4, damageType: lightning, half: true }
