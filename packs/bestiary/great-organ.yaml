name: Great Organ
type: monster
description: >-
  Four storeys of pipes, with a furnace for a stomach and two keyboards for teeth. Nobody is playing it.
notes: >-
  It stamps, fills its bellows for a round, and plays everything at once. Any acid during the wind-up holes the
  leather, and lightning deals double damage.
system:
  danger: deadly
  hitDice: 7
  hp: { value: 200, max: 200 }
  ac: 12
  morale: 6
  size: gargantuan
  appearing: "1"
  hitDiceModifier: 169
  fixedHitPoints: true
  magicDefense: 11
  defenses: { weak: [lightning], resist: [fire], conditions: [asleep, poisoned] }
  loot: { coins: 10d20, table: middling-hoard, chance: 6, steal: "@starlight-cordial" }
  boss: true
  pattern:
    - { item: pedal-point, target: melee }
    - { line: "Its leather bellows swell until the rivets creak.", windUp: true, spoiledBy: acid }
    - { item: all-the-stops }
    - { item: steam-whistle, target: lastAttacker }
items:
  - name: Pedal Point
    type: weapon
    icon: boots brown
    description: >-
      It comes down on the lowest note that it has.
    system:
      edges: [bludgeoning]
      damage: 2d6
      properties: [natural]
      price: 0
      encumbers: false
  - name: Steam Whistle
    type: weapon
    icon: whistle steel
    description: >-
      One small pipe takes aim.
    system:
      damage: 1d6
      damageType: fire
      routine: 2
      properties: [natural, ranged]
      price: 0
      encumbers: false
  - name: All the Stops
    type: crystal
    icon: sound-waves gold
    description: >-
      Every pipe speaks, and the floor jumps.
    system:
      price: 0
      target: foes
      effects:
        - { type: damage, formula: 2d4, damageType: psychic, half: true }
