name: Ghoul
type: monster
icon: broken-bone violet
description: >-
  It lives behind the graveyard, for the convenience. It has tied on a napkin, and is looking at you as a thing to be
  kept for later.
notes: >-
  Its lick stiffens a hero for a round, and it opens with that before it bites. Radiance deals double damage, and
  @[cure] burns it. It is a snob about vintage, and will trade directions for a really old bone.
system:
  danger: level2
  hitDice: 4
  hp: { value: 18, max: 18 }
  ac: 13
  morale: 4
  size: medium
  appearing: 1d4+2
  tags: [undead, sentient]
  defenses: { weak: [radiance] }
  loot: { coins: 3d6, table: small-hoard, chance: 2 }
items:
  - name: Table Manners
    type: weapon
    icon: toad-teeth white
    description: >-
      It has none. The bite deals 1d6 damage.
    system:
      edges: [piercing]
      damage: 1d6
      properties: [natural]
      price: 0
      encumbers: false
  - name: First Taste
    type: crystal
    icon: lizard-tongue pink
    description: >-
      Once a fight, a tongue as cold as a slab finds one foe. On a hit, pass a CON save or be paralysed for 1 round.
    system:
      price: 0
      uses: { max: 1, per: fight }
      effects:
        - { type: condition, condition: paralysed, rounds: 1, save: con }
