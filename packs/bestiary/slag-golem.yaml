name: Slag Golem
type: monster
icon: rock-golem orange
description: >-
  A meteor struck a foundry, and this is what stood up afterward. Anvils and chains jut from its crust, and the cracks
  between them glow.
notes: >-
  A deadly match for a new party: it halves non-magical damage and ignores fire, @[blaze] included. Announce it with
  heat and heavy footfalls, and let the heroes outrun it or lure it onto a weak floor.
system:
  danger: level3
  hitDice: 4
  hp: { value: 18, max: 18 }
  ac: 15
  magicDefense: 14
  morale: 6
  size: large
  appearing: "1"
  defenses: { resist: [nonMagical], immune: [fire] }
  loot: { coins: 6d6, table: middling-hoard, chance: 2 }
items:
  - name: Slag Fist
    type: weapon
    icon: fire-punch orange
    description: >-
      Half a ton of clinker comes down for 1d10 damage.
    system:
      edges: [bludgeoning]
      damage: 1d10
      properties: [natural]
      price: 0
      encumbers: false
  - name: Vent Cinders
    type: crystal
    icon: fire-wave orange
    description: >-
      Once a fight, its crust splits and sparks shower everyone in the melee for 1d6 fire damage, or half on a miss.
    system:
      price: 0
      target: area
      uses: { max: 1, per: fight }
      effects:
        - { type: damage, formula: 1d6, damageType: fire, half: true }
