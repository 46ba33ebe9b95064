name: Lantern Jelly
type: monster
icon: jellyfish teal
description: >-
  It swims through the night air at the height of a porch lamp, and lost travellers walk gladly toward it.
notes: >-
  It dazzles one hero, then drapes itself over them. Shadow deals double damage. Any wind scatters a whole shoal, and a
  dead one glows until morning.
system:
  danger: easy
  hitDice: 1
  hp: { value: 4, max: 4 }
  ac: 10
  morale: 4
  size: small
  appearing: 1d4
  tags: [flying]
  defenses: { weak: [shadow], resist: [radiance, slime] }
  loot: { coins: 1d4 }
items:
  - name: Trailing Threads
    type: weapon
    icon: floating-tentacles teal
    description: >-
      Wet ribbons sting for 1d4 slime damage. Pass a CON save or be slowed for 2 rounds.
    system:
      damage: 1d4
      damageType: slime
      effects:
        - { type: condition, condition: slowed, rounds: 2, save: con }
      properties: [natural]
      price: 0
      encumbers: false
  - name: Dazzle
    type: crystal
    icon: sparkles white
    description: >-
      Once a fight, its bell flares at one foe. A hit blinds for 1 round.
    system:
      price: 0
      uses: { max: 1, per: fight }
      effects:
        - { type: condition, condition: blinded, rounds: 1 }
