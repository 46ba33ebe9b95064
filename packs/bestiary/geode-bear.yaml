name: Geode Bear
type: monster
icon: bear-head violet
description: >-
  It slept through the Meteorfall beside a fallen star. When it roars, you can see amethyst all the way down.
notes: >-
  It is cross, toothsore and fond of honey. It roars, then mauls whoever is still standing. Spells skid off the crystal
  in its hide, but plain steel cracks it: non-magical damage is doubled.
system:
  danger: level1
  hitDice: 4
  hp: { value: 18, max: 18 }
  ac: 15
  morale: 4
  size: large
  appearing: 1d3
  magicDefense: 15
  defenses: { weak: [nonMagical], resist: [ice, lightning] }
  loot: { coins: 5d6, table: middling-hoard, chance: 2 }
items:
  - name: Crystal Paws
    type: weapon
    icon: shining-claw violet
    description: >-
      Two glittering paws fall for 1d6 damage each.
    system:
      edges: [slashing]
      damage: 1d6
      strikes: 2
      properties: [natural]
      price: 0
      encumbers: false
  - name: Ringing Roar
    type: crystal
    icon: sonic-shout violet
    description: >-
      Once a fight, it roars like a struck goblet at every foe. Those it hits are knocked prone.
    system:
      price: 0
      target: foes
      uses: { max: 1, per: fight }
      effects:
        - { type: condition, condition: prone }
