name: Emberwick
type: town
icon: village orange
description: >-
  Sixty roofs, a palisade and a lamp in every window. Emberwick made candles for the old kingdom, and was too far from
  anywhere to be hit when the sky fell. Now it is where the road ends and the craters begin. Stalls crowd the square
  around the well, and the green door belongs to the witch.
notes: >-
  Reeve Odile Tallow runs the town and pays its rewards. Dunstan Brack keeps the forge and the store, and Hob Merrily
  the Snuffed Candle, where retainers wait to be hired. Granny Sloe, the resident witch, has 1d6
  @[healing-potion]{healing potions} each town turn, and the store 1d2 @[frost] crystals.
  Trouble starts in @[heart-of-the-hollow-star].
system:
  specials: [{ item: "@healing-potion", dice: 1d6 }, { item: "@frost", dice: 1d2 }]
  page: "-> heart-of-the-hollow-star#Emberwick"
  keeper:
    name: Dunstan Brack
    face: systems/jrpg-basic/assets/sprites/townsfolk-2.png
    greeting: Come in, come in. Mind the nails, if there are any left.
  x: 18
  y: 62
  backdrop: emberwick
  music: emberwick
  encounters: -> crater-country-encounters
  inn: true
  temple: true
items:
  - bamboo-pole
  - crossbow
  - cudgel
  - hunting-bow
  - knife
  - quarterstaff
  - scythe
  - sling
  - smiths-hammer
  - wood-axe
  - wooden-sword
  - bedroll
  - chalk
  - climbing-gear
  - cooking-pot
  - hand-mirror
  - lockpicks
  - prybar
  - ration
  - rope
  - signal-whistle
  - tent
  - tinderbox
  - torch
  - waterskin
  - wand
  - shock
  - { use: frost, system: { quantity: 2, resident: true } }
  - { use: healing-potion, system: { quantity: 3, resident: true } }
