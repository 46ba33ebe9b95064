name: Crater Wolf
type: monster
icon: wolf-head steel
description: >-
  A gaunt wolf with splinters of black glass growing through its ruff. Its pack howls at the place in the sky where
  the meteors came from.
notes: >-
  The pack trails travellers until dusk, then gangs up on a straggler. They are hungry rather than wicked, and fresh
  meat can buy a way past.
system:
  danger: level1
  hitDice: 2
  hp: { value: 9, max: 9 }
  ac: 12
  morale: 3
  size: medium
  appearing: 1d4+2
  loot: { coins: 1d6 }
items:
  - name: Bite
    type: weapon
    icon: fangs white
    description: >-
      Glass-edged jaws clamp down and shake, for 1d6 damage. Pass a STR save or be dragged prone.
    system:
      edges: [piercing]
      damage: 1d6
      effects:
        - { type: condition, condition: prone, save: str }
      properties: [natural]
      price: 0
      encumbers: false
