name: Zombie
type: monster
icon: shambling-zombie green
description: >-
  It got up too early, by several hundred years, and has not been itself since. The daisy is doing well.
notes: >-
  It walks at the nearest warm thing and holds on, so that the others can catch up. Points find nothing that it still
  needs, and piercing damage is halved. @[cure] burns it. It has never worked out doors that open inward.
system:
  danger: level1
  hitDice: 2
  hp: { value: 9, max: 9 }
  ac: 9
  morale: 6
  size: medium
  appearing: 1d4+2
  tags: [undead]
  defenses: { resist: [piercing] }
  loot: { coins: 1d6, table: small-hoard, chance: 1 }
items:
  - name: Clammy Hug
    type: weapon
    icon: shadow-grasp green
    description: >-
      It leans on you for 1d4 damage. Pass a STR save or be slowed for 2 rounds.
    system:
      edges: [bludgeoning]
      damage: 1d4
      properties: [natural]
      effects:
        - { type: condition, condition: slowed, rounds: 2, save: str }
      price: 0
      encumbers: false
