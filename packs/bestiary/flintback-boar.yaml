name: Flintback Boar
type: monster
icon: boar brown
description: >-
  It wallowed in a crater and came out cobbled. Sparks fly when it scratches against a wall.
notes: >-
  It paws the ground for a round, then charges in a straight line through as many heroes as it can. Its temper is so
  short that psychic damage is doubled. It will abandon any fight for a truffle or a turnip.
system:
  danger: level1
  hitDice: 2
  hp: { value: 9, max: 9 }
  ac: 14
  morale: 5
  size: medium
  appearing: 1d4+1
  attitude: wary
  defenses: { weak: [psychic], resist: [lightning] }
  loot: { coins: 1d6 }
items:
  - name: Flint Tusks
    type: weapon
    icon: boar-tusks sand
    description: >-
      Two knapped points rip upward for 1d6 damage.
    system:
      edges: [piercing]
      damage: 1d6
      properties: [natural]
      price: 0
      encumbers: false
  - cleave
