name: Griffon
type: monster
icon: angel-wings gold
description: >-
  The front half is proud and the back half wants a nap. Both halves like horses.
notes: >-
  It opens by carrying one hero up and letting go, and then uses its beak. It is after the pack animals, and leaves once
  it has one. It lines its nest with gold, and like any cat will sit in a large enough box.
system:
  danger: level2
  hitDice: 7
  hp: { value: 31, max: 31 }
  ac: 13
  morale: 4
  size: large
  appearing: "1"
  attitude: wary
  tags: [flying]
  loot: { coins: 6d20, table: middling-hoard, chance: 2 }
items:
  - name: Hooked Beak
    type: weapon
    icon: triple-beak gold
    description: >-
      It opens armour like a nut, for 1d10 damage.
    system:
      edges: [piercing]
      damage: 1d10
      properties: [natural]
      price: 0
      encumbers: false
  - name: Short Flight
    type: crystal
    icon: falling gold
    description: >-
      Once a fight, it shows one foe the view. A hit deals 2d4 damage and leaves them prone.
    system:
      price: 0
      uses: { max: 1, per: fight }
      effects:
        - { type: damage, formula: 2d4, damageType: physical }
        - { type: condition, condition: prone }
