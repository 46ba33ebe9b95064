- name: Drowned Belfry
  type: place
  icon: ringing-bell teal
  description: A crater that the sea got into, with a village at the bottom. The church tower still shows, and still rings.
  system:
    kind: wilds
    x: 68
    y: 86
    backdrop: belfry
    scene: -> the-drowned-belfry
    page: -> the-three-red-circles#The way to the belfry
    encounters: -> fen-encounters
    roads: [{ to: -> stiltmarket, days: 1 }]
- name: Prism Wood
  type: place
  icon: forest pink
  description: A forest that has turned to glass around its crater. It used to have rainbows in it.
  system:
    kind: wilds
    x: 42
    y: 36
    backdrop: prism
    scene: -> the-prism-wood
    page: -> the-three-red-circles#The way to the wood
    encounters: -> prism-wood-encounters
    roads: [{ to: -> emberwick, days: 1 }, { to: -> highglass, days: 1 }]
- name: Mirror Deep
  type: place
  icon: mirror-mirror ice
  description: The largest meteor of all melted the desert, and a palace with it. The way down is very well polished.
  system:
    x: 88
    y: 62
    backdrop: mirror
    scene: -> the-mirror-deep
    page: -> the-three-red-circles#The way to the deep
    encounters: -> glass-plain-encounters
    roads: [{ to: -> highglass, days: 1 }]
- name: Ash Cathedral
  type: place
  icon: burning-meteor orange
  description: The Choir has hollowed a volcano into a church, for the sake of the acoustics.
  system:
    x: 80
    y: 16
    backdrop: cathedral
    scene: -> the-ash-cathedral
    page: -> the-three-red-circles#The way to the cathedral
    encounters: -> cathedral-encounters
    roads: [{ to: -> highglass, days: 2, encounters: -> deep-wilds-encounters }]

- name: Jessamy
  type: npc
  sprite: jessamy-crake
  description: Jessamy Crake finds things for whoever is paying, and is usually there first.
  system:
    lines:
      - words: I never lose. I sometimes leave early.
      - words: The Choir pays by the egg. I don't ask what they want them for, because I'm afraid they would tell me.
- name: Maud Heronshaw
  type: npc
  sprite: townsfolk-13
  description: Stiltmarket's ferrywoman and, since nobody else can reach every door, its mayor.
  system:
    page: -> the-three-red-circles#Maud Heronshaw
    home: -> stiltmarket
    lines:
      - words: I was born in Saltney. It's under the crater now. On a still night I can hear our bell.
      - words: Fen rules. Never step on anything green, and never wave back at a bulrush.
- name: Doctor Azimuth
  type: npc
  sprite: townsfolk-14
  description: The astronomer of Highglass. She was looking the other way when the sky fell, and hasn't slept much since.
  system:
    page: -> the-three-red-circles#Doctor Azimuth
    home: -> highglass
    lines:
      - words: There is a star that is not on any chart. It goes round, and round, and lately it has been going round lower.
      - words: Every shell has one piece that rings. Bring me those. I have a horrible idea, and should like to be wrong.
- name: Tomas Frit
  type: npc
  sprite: townsfolk-16
  description: A glassblower of Highglass, with no eyebrows and a great many theories.
  system:
    page: -> the-three-red-circles#Tomas Frit
    home: -> highglass
    lines:
      - words: A spell is only light going round a corner. Give me a week and I'll build you the corner.
- name: Sergeant Pike
  type: npc
  sprite: townsfolk-7
  description: The last of the Highglass sky watch, who were trained to fall on things.
  system:
    page: -> the-three-red-circles#Sergeant Pike
    home: -> highglass
    lines:
      - words: Going up is only courage. Coming down point first, that's a trade.
- name: Alderman Plumb
  type: npc
  sprite: townsfolk-3
  description: He measures how far Stiltmarket is from the water, and has never liked the answer.
  system:
    page: -> the-three-red-circles#Alderman Plumb
    home: -> stiltmarket
    lines:
      - words: Either it's coming up or we're going down, and I'm afraid that it's both.
- name: Barrel Tib
  type: npc
  sprite: townsfolk-5
  description: Stiltmarket's youngest shipowner. She knows everything that goes on underneath.
  system:
    page: -> the-three-red-circles#Barrel Tib
    home: -> stiltmarket
    lines:
      - words: There's bells under the town, with eyes.
- name: Goody Anneal
  type: npc
  sprite: townsfolk-4
  description: She keeps a lamp on the wall of Highglass, for anyone who is out on the glass.
  system:
    page: -> the-three-red-circles#Goody Anneal
    home: -> highglass
    lines:
      - words: There's a long shiny one goes over most nights. Lost, if you ask me.

- name: The Star Chart
  type: quest
  icon: treasure-map gold
  description: Three more meteors were eggs, and the Ashen Choir is waking them. Nobody yet knows why.
  system:
    giver: -> granny-sloe
    gold: 300
    xp: 1000
    steps:
      - words: Reach one of the three craters, and settle what is in it
      - words: Settle a second crater
      - words: Settle the last crater
      - words: Bring what you have to Doctor Azimuth in Highglass
  items: [crater-maker]
- name: The Road Tax
  type: quest
  icon: bandit brown
  description: Someone in a splendid hat is stopping every cart that leaves Emberwick, and asking about a chart.
  system:
    giver: -> odile-tallow
    gold: 150
    xp: 900
    steps: [{ words: Open the road }]
- name: Rot in the Stilts
  type: quest
  icon: snail teal
  description: Every night Stiltmarket's legs ring like a wedding, and every morning the town is an inch lower.
  system:
    giver: -> maud-heronshaw
    gold: 150
    xp: 300
    steps: [{ words: Go under the town by night }, { words: Get rid of what is eating it }]
  items: [gentle-rain]
- name: The Runaway Heavens
  type: quest
  icon: solar-system gold
  description: The observatory's brass orrery has walked out, and is knocking the market into the shape of the solar system.
  system:
    giver: -> tomas-frit
    gold: 100
    xp: 300
    unlocks: mana-engineer
    steps: [{ words: Stop the orrery }]
- name: The Weathercock Thief
  type: quest
  icon: heron blue
  description: A heron as tall as a steeple has nested on the observatory, and it brings its own weather.
  system:
    giver: -> sergeant-pike
    xp: 400
    unlocks: dragoon
    steps: [{ words: Climb the observatory }, { words: Move the heron }]
  items: [tessarak]

- name: Crake's Toll
  type: encounter
  icon: pirate-captain red
  description: Jessamy Crake and her hired help, across the road.
  system:
    backdrop: plains
    gold: 120
    line: '"Crake, with a C. You will have heard of me by this evening. Mind the hat."'
    foes:
      - { actor: -> jessamy-crake }
      - { actor: -> crater-bandit, count: "1" }
      - { actor: -> crater-bandit, count: "2", fromLevels: 5 }
      - { actor: -> bandit-captain, fromLevels: 8 }
- name: Crake's Ambush
  type: encounter
  icon: pirate-captain red
  description: She would like the chime, please.
  system:
    gold: 200
    line: '"You did all the hard part, so it seems only fair that I do the carrying."'
    foes:
      - { actor: -> jessamy-crake }
      - { actor: -> bandit-captain }
      - { actor: -> crater-bandit, count: "2", fromLevels: 8 }
      - { actor: -> bandit-captain, count: "2", fromLevels: 12 }
  items: [felt-boots, adders-apology]
- name: The Choir Comes Calling
  type: encounter
  icon: cowled orange
  description: Deacons at the door, with torches.
  system:
    backdrop: town
    gold: 200
    line: '"The Precentor thanks you for your labour, and will take the chimes now."'
    foes:
      - { actor: -> ash-deacon, count: "2" }
      - { actor: -> ash-acolyte, count: "2", fromLevels: 8 }
      - { actor: -> ash-deacon, count: "2", fromLevels: 12 }
  items: [champions-sash]
- name: Under the Stilts
  type: encounter
  icon: snail teal
  description: Snails are stripping the copper from the town's legs.
  system:
    backdrop: marsh
    gold: 60
    foes:
      - { actor: -> bell-snail, count: "2" }
      - { actor: -> sluice-eel }
      - { actor: -> bell-snail, count: "2", fromLevels: 8 }
- name: Market Day in Orbit
  type: encounter
  icon: solar-system gold
  description: The orrery is correcting the fruit stalls.
  system:
    backdrop: town
    line: It takes you for moons, and you are all in the wrong place.
    foes: [{ actor: -> walking-orrery }, { actor: -> storm-mote, count: "3", fromLevels: 12 }]
  items: [orrery-staff]
- name: The Nest of Vanes
  type: encounter
  icon: heron blue
  description: The heron, at home on the observatory's dome.
  system:
    backdrop: mountain
    gold: 200
    line: It looks at your armour, and decides that you are a fish.
    foes: [{ actor: -> thunder-heron }]
  items: [squall-caller]
- name: The Mile of Fire
  type: encounter
  icon: spiked-dragon-head violet
  description: The comet wyrm. It is deadly even at level 3.
  system:
    backdrop: crater
    line: '"I ASKED THE WAY POLITELY."'
    foes: [{ actor: -> comet-wyrm }]
  items: [comets-tail]
