name: Harvest Effigy
type: monster
icon: scarecrow gold
description: >-
  Someone stuffed a scarecrow with straw from a crater's edge. The crows have gone, and so has the farmer.
notes: >-
  It moves only when nobody is watching, until the first blow lands. Blades and arrows pass through the straw for half
  damage, but fire deals double. It never crosses its own fence.
system:
  danger: level1
  hitDice: 3
  hp: { value: 13, max: 13 }
  ac: 11
  morale: 6
  size: medium
  appearing: 1d3
  defenses: { weak: [fire], resist: [physical], immune: [psychic] }
  loot: { coins: 3d6, table: small-hoard, chance: 2 }
items:
  - name: Rusty Sickle
    type: weapon
    icon: sickle steel
    description: >-
      It reaps at neck height for 1d8 damage.
    system:
      edges: [slashing]
      damage: 1d8
      price: 0
      encumbers: false
  - name: Sackcloth Stare
    type: crystal
    icon: evil-eyes gold
    description: >-
      Once a fight, one foe learns how a crow feels. On a hit they are afraid for 2 rounds.
    system:
      price: 0
      uses: { max: 1, per: fight }
      effects:
        - { type: condition, condition: afraid, rounds: 2 }
  - cleave
