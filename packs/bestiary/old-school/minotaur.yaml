name: Minotaur
type: monster
icon: horned-skull red
description: >-
  Everyone supposes that he guards the maze. He has been looking for the way out for thirty years, and it has not
  improved his temper.
notes: >-
  He swings the axe, paws the ground for a turn, and then charges through the melee. Psychic damage during the wind-up
  makes him lose his way, and the charge with it. A good map would make him a friend for life.
system:
  danger: level3
  hitDice: 10
  hp: { value: 45, max: 45 }
  ac: 14
  morale: 6
  size: large
  appearing: "1"
  tags: [sentient]
  loot: { coins: 6d20, table: middling-hoard, chance: 3 }
  pattern:
    - { item: double-axe, target: lastAttacker }
    - { line: "He lowers his horns, and works out which way is forward.", windUp: true, spoiledBy: psychic }
    - { item: short-cut, target: melee }
items:
  - name: Double Axe
    type: weapon
    icon: battle-axe steel
    description: >-
      One edge for going and one for coming back. Each deals 1d8 damage.
    system:
      edges: [slashing]
      damage: 1d8
      strikes: 2
      price: 0
      encumbers: false
  - name: Short Cut
    type: crystal
    icon: broken-wall red
    description: >-
      He runs through every foe in the melee, as he would a wall. A hit deals 2d6 damage and knocks prone.
    system:
      price: 0
      target: area
      effects:
        - { type: damage, formula: 2d6, damageType: physical }
        - { type: condition, condition: prone }
