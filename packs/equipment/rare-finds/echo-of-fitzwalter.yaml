name: Echo of Fitzwalter
type: weapon
icon: crossbow gold
description: >-
  The string of this slender crossbow never quite stops humming, and every wound makes the note louder. It is
  **ranged**, **two-handed** and **magical**, has +1 to hit and deals 1d6. Whenever it draws blood, its damage climbs by
  1, as far as +6, until the fight is over.
system:
  edges: [piercing]
  rarity: rare
  price: 1500
  damage: 1d6
  attackBonus: 1
  rising: 6
  properties: [ranged, twoHanded, magical]
  variants: { signatureWeapons: { family: crossbow } }
