name: Mirror Double
type: monster
description: >-
  It has your face, parted on the wrong side, and it has been waiting for its turn.
notes: >-
  It answers a wild swing with the same stroke, done properly, so spells and arrows are safer than blades. Shadow
  deals double damage. It can't follow anyone who walks backwards.
system:
  danger: level2
  hitDice: 2
  hp: { value: 17, max: 17 }
  ac: 11
  morale: 6
  size: medium
  appearing: 2d4
  hitDiceModifier: 8
  defenses: { weak: [shadow], resist: [radiance] }
  loot: { coins: 3d6 }
items:
  - name: Left-Handed Blade
    type: weapon
    icon: shard-sword ice
    description: >-
      Your own best stroke, from the other side.
    system:
      edges: [slashing]
      damage: 1d3
      price: 0
      encumbers: false
  - counterattack
