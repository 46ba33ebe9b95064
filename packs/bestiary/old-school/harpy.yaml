name: Harpy
type: monster
icon: feathered-wing pink
description: >-
  She knows one song, and has never been told the truth about it. Her nest is lined with other people's lunches.
notes: >-
  Each sings at one hero, who may then lash out at anyone, and afterwards she uses her talons. Lightning deals double
  damage. The flock can't agree on who has the best voice, and asking will keep them busy for an hour.
system:
  danger: level1
  hitDice: 2
  hp: { value: 9, max: 9 }
  ac: 12
  morale: 3
  size: medium
  appearing: 1d3+1
  tags: [flying, sentient]
  defenses: { weak: [lightning] }
  loot: { coins: 3d6, table: small-hoard, chance: 2 }
items:
  - name: Snatching Talons
    type: weapon
    icon: claws gold
    description: >-
      She goes for your hat, and deals 1d6 damage on the way.
    system:
      edges: [slashing]
      damage: 1d6
      properties: [natural]
      price: 0
      encumbers: false
  - name: Earworm
    type: crystal
    icon: sound-waves pink
    description: >-
      Once a fight, she sings at one foe, who can think of nothing else. On a hit, pass a WIS save or be confused for 2
      rounds.
    system:
      price: 0
      uses: { max: 1, per: fight }
      effects:
        - { type: condition, condition: confused, rounds: 2, save: wis }
