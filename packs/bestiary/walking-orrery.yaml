name: Walking Orrery
type: monster
icon: solar-system gold
description: >-
  The observatory's brass heavens failed to predict the Meteorfall. They have come down the hill on a tripod to correct
  the sky by force.
notes: >-
  It takes heroes for stray moons and knocks them into their proper orbits. Its arms click into line a round before
  Conjunction, and a weapon's hit knocks them out of it. Acid and slime foul its gears for double damage. It ignores anyone who walks around it in a steady
  circle.
system:
  danger: level2
  hitDice: 5
  hp: { value: 100, max: 100 }
  ac: 13
  morale: 6
  size: large
  appearing: "1"
  hitDiceModifier: 78
  fixedHitPoints: true
  magicDefense: 12
  defenses: { weak: [acid, slime], resist: [lightning], immune: [psychic] }
  loot: { coins: 10d6, table: middling-hoard, chance: 3, steal: "@surveyors-lens" }
  boss: true
  pattern:
    - { item: brass-planets, target: melee }
    - { line: "Click by click, its arms come into line.", windUp: true, spoiledBy: physical }
    - { item: conjunction, target: random }
items:
  - name: Brass Planets
    type: weapon
    icon: ringed-planet gold
    description: >-
      Two worlds swing by at **reach** for 1d4 damage each.
    system:
      edges: [bludgeoning]
      damage: 1d4
      strikes: 2
      properties: [natural, reach]
      price: 0
      encumbers: false
  - name: Conjunction
    type: crystal
    icon: orbital-rays gold
    description: >-
      Every lens lines up on one foe for 2d6 radiance damage, or half on a miss.
    system:
      price: 0
      effects:
        - { type: damage, formula: 2d6, damageType: radiance, half: true }
