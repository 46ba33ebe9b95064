name: Brine Serpent
type: monster
description: >-
  Sixty feet of green muscle, still wearing rags of its baby skin. The tide comes and goes as it breathes.
notes: >-
  It bites, draws the water back for a round, and then lets it all go. Lightning deals double damage, and any
  during the wind-up makes it hiccup and drop the wave.
system:
  danger: level2
  hitDice: 5
  hp: { value: 86, max: 86 }
  ac: 12
  morale: 6
  size: huge
  appearing: "1"
  hitDiceModifier: 64
  fixedHitPoints: true
  magicDefense: 11
  defenses: { weak: [lightning], resist: [fire] }
  loot: { coins: 10d10, table: middling-hoard, chance: 6, steal: "@greater-potion" }
  boss: true
  pattern:
    - { line: "The water drains away from your feet, and stands up behind it.", windUp: true, spoiledBy: lightning }
    - { item: spring-tide }
    - { item: jaws, target: melee }
    - { item: jaws, target: lastAttacker }
items:
  - name: Jaws
    type: weapon
    icon: croc-jaws teal
    description: >-
      The teeth have come in.
    system:
      edges: [piercing]
      damage: 1d8
      properties: [natural]
      price: 0
      encumbers: false
  - name: Spring Tide
    type: crystal
    icon: vortex teal
    description: >-
      The whole fen arrives at once.
    system:
      price: 0
      target: foes
      effects:
        - { type: damage, formula: 1d4, damageType: physical, half: true }
        - { type: condition, condition: prone, save: str }
