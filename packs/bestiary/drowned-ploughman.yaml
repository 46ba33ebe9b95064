name: Drowned Ploughman
type: monster
description: >-
  He was turning the headland when the sea came, and he means to finish the field.
notes: >-
  Anyone standing in his furrow is a stone to be turned. Radiance deals double damage, and @[cure] burns him. He stops
  at once for a supper bell.
system:
  danger: level2
  hitDice: 2
  hp: { value: 23, max: 23 }
  ac: 10
  morale: 6
  size: medium
  appearing: 2d4
  hitDiceModifier: 14
  tags: [undead]
  defenses: { weak: [radiance], resist: [ice] }
  loot: { coins: 2d6, table: small-hoard, chance: 1 }
items:
  - name: Ploughshare
    type: weapon
    icon: sickle steel
    description: >-
      The rusty blade comes through at ankle height.
    system:
      edges: [slashing]
      damage: 1d4
      effects:
        - { type: condition, condition: prone, save: str }
      price: 0
      encumbers: false
