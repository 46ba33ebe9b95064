name: Rime Mammoth
type: monster
icon: mammoth ice
description: >-
  It came down inside a comet and walked out of the wreck, wearing icicles for fur. Winter follows a few steps behind
  it.
notes: >-
  It is searching for a herd that never landed, and ruins each harvest it passes. It stamps and trumpets first, gores
  whoever stays, and calls Comet Snow once it has lost half its hit points. Fire deals double damage. A deep horn call can
  lead it to the high snows without a blow struck.
system:
  danger: level2
  hitDice: 7
  hp: { value: 31, max: 31 }
  ac: 15
  magicDefense: 11
  morale: 4
  size: huge
  appearing: "1"
  attitude: wary
  defenses: { weak: [fire], immune: [ice] }
  loot: { coins: 6d20, table: middling-hoard, chance: 2 }
items:
  - name: Tusks
    type: weapon
    icon: ivory-tusks ice
    description: >-
      Two curves of blue ice hook and toss, for 2d6 damage.
    system:
      edges: [piercing]
      damage: 2d6
      properties: [natural]
      price: 0
      encumbers: false
  - name: Comet Snow
    type: crystal
    icon: person-in-blizzard ice
    description: >-
      Once a fight, it shakes a blizzard from its coat. Every foe takes 2d6 ice damage, or half on a miss, and is
      chilled either way.
    system:
      price: 0
      target: foes
      uses: { max: 1, per: fight }
      effects:
        - { type: damage, formula: 2d6, damageType: ice, half: true }
        - { type: chill }
