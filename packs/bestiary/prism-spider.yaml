name: Prism Spider
type: monster
icon: angular-spider teal
description: >-
  It spins threads of hard light between the trees. At dawn the web is a rainbow with a sheep in it.
notes: >-
  It snares the fastest hero and bites them while the rest catch up. Shadow deals double damage. Its webs vanish in
  total darkness, dropping whatever they held.
system:
  danger: level1
  hitDice: 2
  hp: { value: 9, max: 9 }
  ac: 13
  morale: 3
  size: medium
  appearing: 2d4
  defenses: { weak: [shadow], resist: [radiance] }
  loot: { coins: 2d6, table: small-hoard, chance: 2 }
items:
  - name: Bright Fangs
    type: weapon
    icon: pretty-fangs gold
    description: >-
      Two points of light meet for 1d6 radiance damage.
    system:
      damage: 1d6
      damageType: radiance
      properties: [natural]
      price: 0
      encumbers: false
  - name: Rainbow Snare
    type: crystal
    icon: web-spit teal
    description: >-
      It flings a loop of colour around one foe. A hit slows for 2 rounds.
    system:
      price: 0
      effects:
        - { type: condition, condition: slowed, rounds: 2 }
