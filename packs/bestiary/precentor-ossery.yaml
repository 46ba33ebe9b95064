name: Precentor Ossery
type: monster
description: >-
  A small, tired man in a tall hat. He lost a whole town to the Meteorfall, and has thought of a way for nobody to be
  left behind again.
notes: >-
  He conducts more than he fights. Any weapon's hit makes him lose his place in a wind-up. At 0 HP he is beaten, not
  dead, and the @[broodstar] comes all the same.
system:
  danger: level1
  hitDice: 5
  hp: { value: 82, max: 82 }
  ac: 12
  morale: 6
  size: medium
  appearing: "1"
  hitDiceModifier: 60
  fixedHitPoints: true
  magicDefense: 12
  tags: [sentient]
  defenses: { resist: [fire] }
  loot: { coins: 10d10, steal: "@starlight-cordial" }
  boss: true
  pattern:
    - { item: burning-baton, target: random, line: '"From the top, please."' }
    - { line: "He lifts both hands, and three hundred people breathe in.", windUp: true, spoiledBy: physical }
    - { item: crescendo }
items:
  - name: Burning Baton
    type: weapon
    icon: torch orange
    description: >-
      He gives you your cue.
    system:
      damage: 1d6
      damageType: fire
      properties: [ranged]
      price: 0
      encumbers: false
  - name: Crescendo
    type: crystal
    icon: fire-wave orange
    description: >-
      The whole Choir comes in behind him.
    system:
      price: 0
      target: foes
      effects:
        - { type: damage, formula: 1d6, damageType: fire, half: true }
