name: Centaur
type: monster
icon: bow-arrow green
description: >-
  He has a scholar's opinions and a horse's way of leaving a conversation. Do not ask for a ride.
notes: >-
  He opens with an arrow for every hero, and then shoots or kicks. He would rather be right than win, and lets
  travellers cross his meadow if they lose an argument about the stars gracefully.
system:
  danger: level1
  hitDice: 3
  hp: { value: 13, max: 13 }
  ac: 13
  morale: 3
  size: large
  appearing: 1d3+1
  attitude: wary
  tags: [sentient]
  loot: { coins: 4d6, table: small-hoard, chance: 2 }
items:
  - name: Horn Bow
    type: weapon
    icon: bow-arrow gold
    description: >-
      A pointed remark: a **ranged** attack for 1d6 damage.
    system:
      edges: [piercing]
      damage: 1d6
      properties: [ranged]
      price: 0
      encumbers: false
  - name: Rebuttal
    type: weapon
    icon: hoof sand
    description: >-
      Instead of shooting, he turns his back and kicks for 1d4 damage. Pass a STR save or fall prone.
    system:
      edges: [bludgeoning]
      damage: 1d4
      routine: 2
      properties: [natural]
      effects:
        - { type: condition, condition: prone, save: str }
      price: 0
      encumbers: false
  - name: Opening Remarks
    type: crystal
    icon: triple-needle green
    description: >-
      Once a fight, he looses an arrow at every foe. A hit deals 1d2 damage.
    system:
      price: 0
      target: foes
      uses: { max: 1, per: fight }
      effects:
        - { type: damage, formula: 1d2, damageType: physical }
