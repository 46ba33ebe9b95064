name: Hydra
type: monster
icon: triple-beak blue
description: >-
  Five heads share one stomach, and still they squabble over who gets to swallow.
notes: >-
  Three heads bite while one keeps watch and one sulks. After two rounds of that its wounds bud for a round, and then it
  uses Fresh Heads to heal. Any fire during the wind-up sears the buds and stops it. One goat thrown between two heads
  buys time to get past.
system:
  danger: level3
  hitDice: 8
  hp: { value: 36, max: 36 }
  ac: 13
  magicDefense: 11
  morale: 5
  size: huge
  appearing: "1"
  defenses: { resist: [slime] }
  loot: { coins: 8d20, table: middling-hoard, chance: 3 }
  pattern:
    - { item: many-mouths, target: melee }
    - { item: many-mouths, target: lastAttacker }
    - { line: "Every wound swells into a bud, and the buds have teeth.", windUp: true, spoiledBy: fire }
    - { item: fresh-heads }
items:
  - name: Many Mouths
    type: weapon
    icon: bestial-fangs blue
    description: >-
      Three heads dart in at **reach**, for 1d6 damage each.
    system:
      edges: [piercing]
      damage: 1d6
      strikes: 3
      properties: [natural, reach]
      price: 0
      encumbers: false
  - name: Fresh Heads
    type: crystal
    icon: heart-plus green
    description: >-
      What was cut off grows back hungry. It regains 3d6 hit points.
    system:
      price: 0
      school: white
      target: self
      effects:
        - { type: heal, formula: 3d6 }
