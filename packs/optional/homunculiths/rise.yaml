name: Rise
type: crystal
icon: wingfoot white
description: >-
  The ground lets go of you or one ally, who drifts up like thistledown. They are no longer prone, and fly while you
  sustain the spell, staying above the melee until they attack.
system:
  ruleSet: homunculiths
  school: white
  mana: 2
  rarity: rare
  price: 200
  target: ally
  sustain: true
  effects:
    - { type: cure, conditions: [prone] }
    - { type: condition, condition: flying }
