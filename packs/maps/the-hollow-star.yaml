name: The Hollow Star
journal: heart-of-the-hollow-star
backdrop: cave
disguised: c
monsters:
  a: ash-acolyte
  b: cave-bat
  c: grinning-coffer
  h: pyre-hatchling
  m: lodestone-mole
  r: cinder-rat
  s: slime
  u: shard-urchin
people:
  p: pim
doors: { 1: Frosted Door, 3: Cradle Door, 7: Offering Door }
legend:
  d: bedroll
  e: rubble
  f: campfire
  g: gear
  i: banner
  j: workbench
  k: sacks
  l: candles
  o: bones
  q: puddle
  v: anvil
  w: flood if not mereDrained
  x: bridge if mereBridge
  y: crystals
map: |
  ##################################
  ###....*###########*e....*########
  ##.~~~..*###.$.###....h...*###**##
  ##.~~~.p.##.b.b.##.e.......##.y.*#
  ##*......##.b.b.##..........+....#
  ##.q..7..##*...*##*...9....##.A..#
  ###.....###.....###.....e.###...y#
  #####+#####*...*######+######...*#
  #####.#####.....######.#######.$##
  ##*...v####*.4.*###u....u*########
  #..m...v###.....##wwwwxwwww#######
  #!.......+......##wwwwxwwww#######
  #.g..3..###......+......8..#######
  ##...j.#####o..####e......########
  ####.########.########.###########
  ####.########.########+######..$##
  ##.....e####..e.####!...i###....l#
  #.....1..##.2.s..##d...a...=.6...#
  #.@............s..+..5..a.##...c.#
  #.....k..##.qs.~~##..fdr..###l..##
  ##.....*####..~~####r...$#########
  ##################################
