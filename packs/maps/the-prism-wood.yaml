name: The Prism Wood
journal: the-wood-that-lost-its-colours
look: wood
backdrop: prism
daylight: true
monsters:
  a: ash-cantor
  c: prism-chrysalis
  f: hue-thief
  g: geode-bear
  o: amber-owl
  p: thorn-piper
  s: prism-spider
people:
  m: old-mossop
doors: { 1: Cantor's Tunnel, 2: Dig Wicket, 3: Bright Way, 4: Thorn Gate }
legend:
  r: colour if beaten The Foxes' Larder or beaten The Oldest Oak
  v: colour if beaten The Briar Band or beaten The Oldest Oak
  b: colour if beaten The Collector or beaten The Oldest Oak
  x: colour if beaten The Oldest Oak
  w: bridge if woodVine
  A: tent
  C: crate
  F: rubble
  G: great-tree
  O: log
  d: dead-tree
  e: flowers
  h: bush
  j: stump
  l: bedroll
  n: web
  q: reeds
  t: tree
  u: mushrooms
  y: sacks
  z: crystals
map: |
  ###########################################
  ###########################################
  #####...e.####......wwwxxxxx######xAxxx####
  ####t.e........############xxxxxxxxxxxxC###
  ###....j*...####################FxaxxxxxC##
  ###~~.e..e..####################xxxxxxxx$##
  ###~~~..7.e.#######xGGG9######x&xxxxxxxxx##
  ####~~...e.######x*xGGGxnx####x##Fxxxx!x###
  #####.....######nxxxGGGxxxx###x###F8xxx####
  #######.#######xxxxxxcxxxxxx##x######x#####
  ######..#######xxxxxxxxxxxxxxxx######+#####
  ######.########xxxxxxxxxxxxx#########b#####
  ######%########zxxxxxxxxxxx*#######bbb#####
  #####vvv#######xxxxxxxxxxxzx#######b#######
  ###vhvvvhv######xxxxxxxxxxx#######bbbdb####
  ##vhvvvvvhv######xzxxxxxzx######ybbbobbqb##
  ##hvvvpvvvh########xxxxx#######bbbbbbb~~~b#
  ##vvvpjvvvv##########x#########bbbbbb~~~~~#
  ##hvvvpvvvvvv########&#######bbbbbbbb~~~~~#
  ##vevvvvvvv#v########x#######b#bbbbbq~~~~~#
  ###vhvvv4h##vvv###lvvvvmv##bbb#bzbbbbb~~~b#
  #####evv######v##vvvvvvv!v#b####b5bnbsqbb##
  #######v######vvvvvvvvvvvvbb######bbbbb####
  ######vv#########vvvvvvvvv########b########
  ######r###########hvvv2vh#########b########
  #####rrrut##########r#############bb#######
  ####ferrrrr#########rrr############b#######
  ###eufrrrrrr##########r#########bbbbObb####
  ###furrrrrrrrrr###rrrrrrr###bbbbbbbbbbzb###
  ###eefrrrrrr##r##hrrrrrrr*##b##bbbbbgbbb###
  ####urrrrru###rrrrrr@rrrrrrbb##bbbbbbbzb###
  #####rerr3#######rrrrrrrrh######b6bbbzb####
  ##################err1rrr##################
  ###########################################
