name: Ash Deacon
type: monster
description: >-
  An usher in black iron, with a hymn board for a shield and a tuning fork for a spear.
notes: >-
  He keeps order during the service, and steps in front of blows that are meant for his betters. Lightning deals
  double damage. He obeys anyone who sounds as though they outrank him.
system:
  danger: level3
  hitDice: 3
  hp: { value: 28, max: 28 }
  ac: 13
  morale: 6
  size: medium
  appearing: 1d3+1
  hitDiceModifier: 15
  tags: [sentient]
  defenses: { weak: [lightning], resist: [fire] }
  loot: { coins: 5d6, table: small-hoard, chance: 2, steal: "@healing-potion" }
items:
  - name: Tuning Fork
    type: weapon
    icon: pitchfork steel
    description: >-
      It goes in humming.
    system:
      edges: [piercing]
      damage: 1d6
      price: 0
      encumbers: false
  - name: Hush Now
    type: crystal
    icon: silence steel
    description: >-
      One foe is reminded where they are.
    system:
      price: 0
      uses: { max: 1, per: fight }
      effects:
        - { type: condition, condition: silenced, rounds: 2, save: wis }
  - intercept
