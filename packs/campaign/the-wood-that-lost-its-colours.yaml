- name: Old Mossop
  type: npc
  sprite: townsfolk-15
  description: A hermit who has sat in the same clearing for so long that the wood counts him as a tree.
  system:
    page: -> the-wood-that-lost-its-colours#Old Mossop
    lines:
      - words: The foxes have the red, the pipers have the green, and the owl has the blue. They are only minding them. For it.
      - words: It isn't wicked. It is trying to grow wings in the dark, out of whatever it can get.
      - words: Give a thing what it needs and it stops taking. That is the whole of my wisdom. It took forty years.
- name: The First Piper
  type: npc
  sprite: thorn-piper
  description: The leader of the briar band, by virtue of being loudest.
  system:
    page: -> the-wood-that-lost-its-colours#The First Piper
    lines:
      - words: Three rounds! Loudest, saddest and fastest! Winner keeps the green!
- name: Cantor Soot
  type: npc
  sprite: ash-cantor
  description: She joined the Choir for the singing, and has been given a shovel.
  system:
    page: -> the-wood-that-lost-its-colours#Cantor Soot
    lines:
      - words: I dig the hole, and somebody else sits in it.
      - words: I have not been warm since the spring, and I can't get home for that owl.
- name: Tolly Solder
  type: npc
  sprite: townsfolk-8
  description: A tinker, very well preserved.
  system:
    page: -> the-wood-that-lost-its-colours#Tolly Solder
    lines:
      - words: You hear a lot, in amber. That thing's wings are burning-glasses, and no use at all once they're smoked.

- name: The Prism Chime
  type: quest
  icon: butterfly pink
  description: The grey is spreading from the Prism Wood. It has reached the barley, and two children in Highglass.
  system:
    giver: -> old-mossop
    gold: 200
    xp: 500
    steps: [{ words: "Win back red, green and blue" }, { words: "Open the grove, and deal with what hangs there" }]
- name: The Pipers' Contest
  type: quest
  icon: whistle pink
  description: The briar folk have never lost at music, having never let anyone else finish.
  system:
    giver: -> the-first-piper
    xp: 350
    unlocks: scarlet-virtuoso
    steps: [{ words: "Outplay the pipers, or outlast them" }]
- name: Sit Still
  type: quest
  icon: meditation gold
  description: Old Mossop will teach what he knows to anyone who can do nothing for an hour.
  system:
    giver: -> old-mossop
    xp: 350
    unlocks: summit-master
    steps: [{ words: Sit with the hermit until a bird lands on you }]

- name: The Foxes' Larder
  type: encounter
  icon: pencil-brush pink
  description: Hue thieves on a heap of red things.
  tokens: the-prism-wood f
  system:
    gold: 40
    foes: [{ actor: -> hue-thief, count: "3", fromLevels: 10 }]
  items:
    - name: Jar of Red
      type: gear
      icon: round-potion red
      description: Every poppy, robin and blush in the wood. It warms things, and calms them.
      system: { keyItem: true }
- name: The Briar Band
  type: encounter
  icon: whistle green
  description: Pipers who take criticism badly.
  tokens: the-prism-wood p
  system:
    gold: 60
    foes:
      - { actor: -> thorn-piper, count: "2", fromLevels: 8 }
      - { actor: -> thorn-piper, count: "2", fromLevels: 12 }
  items:
    - name: Jar of Green
      type: gear
      icon: round-potion green
      description: It smells of cut grass, and is much the heaviest. It makes things grow.
      system: { keyItem: true }
- name: The Collector
  type: encounter
  icon: claws gold
  description: The amber owl, and the spider that keeps house for it.
  tokens: the-prism-wood os
  system:
    gold: 80
    foes:
      - { actor: -> prism-spider, fromLevels: 8 }
      - { actor: -> amber-owl, fromLevels: 12 }
  items:
    - name: Jar of Blue
      type: gear
      icon: round-potion blue
      description: A whole summer's sky, with a kingfisher at the bottom. It shows what is hidden.
      system: { keyItem: true }
- name: The Bear's Hollow
  type: encounter
  icon: bear-head violet
  description: A geode bear with a headache.
  tokens: the-prism-wood g
  system:
    foes: [{ actor: -> geode-bear, fromLevels: 12 }]
- name: The Cantor's Dig
  type: encounter
  icon: cowled orange
  description: Cantor Soot is tunnelling toward the grove.
  tokens: the-prism-wood a
  system:
    foes:
      - { actor: -> ash-acolyte, count: "1" }
      - { actor: -> ash-deacon, fromLevels: 10 }
- name: The Oldest Oak
  type: encounter
  icon: butterfly pink
  description: The chrysalis, and what is in it.
  tokens: the-prism-wood c
  system:
    gold: 300
    line: The eye turns, and looks thirstily at your clothes.
    foes:
      - { actor: -> hue-thief, count: "2", fromLevels: 10 }
      - { actor: -> prism-spider, count: "2", fromLevels: 12 }
  items:
    - name: Prism Chime
      type: gear
      icon: ringing-bell pink
      description: A sliver of eggshell. It rings one high note, like a wet finger on a glass.
      system: { keyItem: true }
    - sunrise-crozier

- name: Foxes' Hoard
  type: chest
  icon: open-treasure-chest red
  description: Ribbons, garnets and one boot.
  system: { gold: 120 }
  items: [fire-flask, healing-potion]
- name: Sunlit Stump
  type: chest
  icon: tree-roots gold
  description: Light wells up between its rings.
  system: { gold: 80 }
  items: [aurevane]
- name: Choir's Pay Chest
  type: chest
  icon: locked-chest orange
  description: Stamped with a cracked egg.
  system:
    gold: 180
    locked: true
    trap: { damage: 1d4, damageType: fire }
    page: -> the-wood-that-lost-its-colours#The pay chest
  items: [corrode]
- name: Things in the Threads
  type: chest
  icon: open-treasure-chest pink
  description: All that the chrysalis pulled in and couldn't drink.
  system: { gold: 120 }
  items: [ash-staff]
