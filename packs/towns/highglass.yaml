name: Highglass
type: town
icon: village ice
description: >-
  A hill of furnaces and skylights at the edge of the melted desert, with an observatory on top. The Meteorfall made its
  fortune, and it is a little ashamed. It is the place to buy steel, foci and black magic.
notes: >-
  Doctor Azimuth keeps the observatory, and Tomas Frit blows its lenses. Bettany Cullet runs the Sharp End. Its troubles
  are in @[the-three-red-circles].
system:
  x: 68
  y: 52
  backdrop: town
  roads: [{ to: -> stiltmarket, days: 2, encounters: -> crater-country-encounters }]
  rareDice: 1d3
  specials: [{ item: "@mana-potion", dice: 1d4 }]
  keeper:
    name: Bettany Cullet
    face: systems/jrpg-basic/assets/sprites/townsfolk-4.png
    greeting: Everything in here is sharp, hot or expensive. Do have a look round.
  inn: true
  innPrice: 3
  temple: true
items:
  - steel-axe
  - steel-bow
  - steel-dagger
  - steel-greatsword
  - steel-sword
  - hand-mirror
  - lockpicks
  - ration
  - torch
  - waterskin
  - ash-staff
  - icicle-rod
  - orrery-staff
  - frost
  - corrode
  - falling-star
  - whiteout
  - revive
  - frost-flask
  - champions-sash
  - { use: mana-potion, system: { quantity: 3, resident: true } }
