name: Invisibility
type: crystal
icon: invisible steel
description: >-
  Light steps around you or one ally as if around a puddle. While you sustain the spell, attacks on them take −4 and
  their own attack comes from surprise. It ends once they attack or cast a spell at a foe.
system:
  school: black
  mana: 2
  rarity: rare
  price: 200
  target: ally
  sustain: true
  effects:
    - { type: condition, condition: invisible }
