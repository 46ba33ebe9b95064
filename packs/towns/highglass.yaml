name: Highglass
type: town
icon: village ice
description: >-
  A hill of furnaces and skylights at the edge of the melted desert, with an observatory on top. The Meteorfall made its
  fortune, and it is a little ashamed. It is the place to buy steel, foci and black magic.
notes: >-
  Doctor Azimuth keeps the observatory, and Tomas Frit blows its lenses. Barnaby Cullet runs the Sharp End. Its troubles
  are in @[the-three-red-circles].
system:
  x: 68
  y: 52
  backdrop: highglass
  music: highglass
  page: -> the-three-red-circles#Highglass
  roads: [{ to: -> stiltmarket, days: 2, encounters: -> crater-country-encounters }]
  rareDice: 1d3
  specials:
    - { item: "@mana-potion", dice: "1d4" }
    - { item: "@frost-flask", dice: "1d3" }
    - { item: "@acid-flask", dice: "1d3" }
    - { item: "@steel-axe", dice: "1" }
    - { item: "@steel-bow", dice: "1" }
    - { item: "@steel-sword", dice: "1" }
    - { item: "@steel-greatsword", dice: "1" }
    - { item: "@wand", dice: "1d3" }
    - { item: "@ash-staff", dice: "1" }
    - { item: "@orrery-staff", dice: "1" }
    - { item: "@champions-sash", dice: "1" }
    - { item: "@frost", dice: "1" }
    - { item: "@corrode", dice: "1" }
    - { item: "@falling-star", dice: "1" }
    - { item: "@whiteout", dice: "1" }
    - { item: "@revive", dice: "1" }
  keeper:
    name: Barnaby Cullet
    face: systems/jrpg-basic/assets/sprites/mana-engineer-5.png
    greeting: Everything in here is sharp, hot or expensive. Do have a look round.
  inn: true
  innPrice: 3
  temple: true
items: [knife, hand-mirror, lockpicks, ration, torch, waterskin]
