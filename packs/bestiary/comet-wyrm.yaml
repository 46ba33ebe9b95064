name: Comet Wyrm
type: monster
icon: spiked-dragon-head violet
description: >-
  The largest meteor of all was an egg. What hatched trails a mile of pale fire across the night, and it is still
  growing.
notes: >-
  A foe for the end of a campaign: let the heroes see it overhead long before they meet it. It talks, chiefly to ask the
  way back to the sky. In battle it splits bite and tail between two heroes, and spends a round climbing in plain view
  before Second Meteorfall. Shadow deals double damage. A wise party brings a summon and a ward against fire.
system:
  danger: deadly
  hitDice: 12
  hp: { value: 54, max: 54 }
  ac: 17
  magicDefense: 16
  morale: 5
  size: gargantuan
  appearing: "1"
  tags: [flying, sentient]
  defenses: { weak: [shadow], resist: [fire, ice] }
  loot: { coins: 10d100+200, table: great-hoard, chance: 6 }
items:
  - name: Starmetal Jaws
    type: weapon
    icon: croc-jaws steel
    description: >-
      Teeth of sky iron meet for 2d8 damage.
    system:
      edges: [piercing]
      damage: 2d8
      properties: [natural]
      price: 0
      encumbers: false
  - name: Blazing Tail
    type: weapon
    icon: fire-tail violet
    description: >-
      The long tail whips past at **reach** for 1d8 fire damage. Pass a DEX save or fall prone.
    system:
      damage: 1d8
      damageType: fire
      effects:
        - { type: condition, condition: prone, save: dex }
      properties: [natural, reach]
      price: 0
      encumbers: false
  - name: Second Meteorfall
    type: crystal
    icon: fireball orange
    description: >-
      Once a fight, it screams and the sky answers. Every foe takes 3d6 fire damage, or half on a miss.
    system:
      price: 0
      target: foes
      uses: { max: 1, per: fight }
      effects:
        - { type: damage, formula: 3d6, damageType: fire, half: true }
  - name: Gaze of the Gulf
    type: crystal
    icon: night-sky violet
    description: >-
      One foe sees how far it is between the stars. A hit deals 1d8 psychic damage and confuses for 1 round.
    system:
      price: 0
      effects:
        - { type: damage, formula: 1d8, damageType: psychic }
        - { type: condition, condition: confused, rounds: 1 }
