- name: The Last Page
  type: npc
  sprite: retainer-2
  description: The reflection of a boy who was carrying the queen's gloves when the sky fell. He is still carrying them.
  system:
    page: "-> the-queen-in-the-glass#The boy in the ruff"
    lines:
      - words: Everything on that side is the same as this side, only the other way. Including whether it kills you.
      - words: Her Majesty doesn't know. Nobody liked to say. She has no mirror of her own, you see. She is one.
      - words: The doubles can only do what you do. They are dreadful at walking backwards.

- name: The Mirror Chime
  type: quest
  icon: mirror-mirror ice
  description: Reflections are going missing in Highglass. They were last seen walking east.
  system:
    giver: -> doctor-azimuth
    gold: 200
    xp: 500
    steps: [{ words: Open the throne room }, { words: End the Regent's reign }]
- name: The Backward Book
  type: quest
  icon: black-book violet
  description: The court wizard worked out why the sky fell, and wrote it down just in time to be melted.
  system:
    giver: -> doctor-azimuth
    xp: 350
    unlocks: black-wizard
    steps: [{ words: "Find the wizard's book, and read it" }]
- name: The Thief with No Reflection
  type: quest
  icon: hooded-assassin violet
  description: The royal treasury is watched by its own mirrors, and has never been robbed.
  system:
    giver: -> the-last-page
    xp: 350
    unlocks: dusk-prowler
    steps: [{ words: Cross the treasury unseen }]

- name: The Royal Kennels
  type: encounter
  icon: wolf-head sand
  description: Hounds of lightning glass.
  tokens: the-mirror-deep h
  system:
    gold: 40
    foes: [{ actor: -> fulgurite-hound, count: "2", fromLevels: 10 }]
- name: The Ballroom
  type: encounter
  icon: shard-sword ice
  description: The party meets itself.
  tokens: the-mirror-deep d
  system:
    gold: 100
    line: Your reflections bow, draw, and step down on to the floor.
    foes: [{ actor: -> mirror-double, count: "2", fromLevels: 12 }]
- name: The Other Pantry
  type: encounter
  icon: crab-claw green
  description: On this side, the page is a scorpion.
  tokens: the-mirror-deep s
  system:
    gold: 60
    foes: [{ actor: -> glass-scorpion, fromLevels: 8 }, { actor: -> fulgurite-hound, count: "2", fromLevels: 12 }]
  items:
    - name: Right-Hand Glove
      type: gear
      icon: magic-palm ice
      description: Silver kid, for a queen. It is one of a pair.
      system: { keyItem: true }
- name: The Audience
  type: encounter
  icon: mirror-mirror ice
  description: The Glass Regent, in the shell of the largest egg.
  tokens: the-mirror-deep r
  system:
    gold: 300
    line: Where her face should be, you see your own, and it is frightened.
    foes:
      - { actor: -> mirror-double, count: "1", fromLevels: 10 }
      - { actor: -> mirror-double, count: "2", fromLevels: 12 }
  items:
    - name: Mirror Chime
      type: gear
      icon: ringing-bell ice
      description: A sliver of eggshell. Its echo comes just before its note.
      system: { keyItem: true }
    - echo-of-fitzwalter

- name: Kennel Chest
  type: chest
  icon: locked-chest sand
  description: Full of collars, some of them jewelled.
  system: { gold: 110, page: "-> the-queen-in-the-glass#The west chest" }
  items: [{ use: frost-flask, system: { quantity: 2 } }]
- name: Kennel Chest, Reflected
  type: chest
  icon: locked-chest sand
  description: Its hinges are on the wrong side.
  system: { gold: 40, page: "-> the-queen-in-the-glass#The east chest" }
  items: [healing-potion]
- name: Wizard's Desk
  type: chest
  icon: black-book violet
  description: Every drawer opens away from you.
  system: { gold: 80, page: "-> the-queen-in-the-glass#The wizard's drawers" }
  items:
    - leech
    - { use: acid-flask, system: { quantity: 2 } }
    - mana-potion
    - name: Backward Book
      type: gear
      icon: black-book violet
      description: The court wizard's notes. They end in the middle of a word.
      system: { keyItem: true, page: "-> the-queen-in-the-glass#The wizard's notes" }
- name: Royal Treasury
  type: chest
  icon: open-treasure-chest gold
  description: Black iron. It is the one thing in the east wing that isn't a reflection.
  system: { gold: 250, locked: true, page: "-> the-queen-in-the-glass#The black chest" }
  items: [dame-vesper]
- name: Petitioners' Gifts
  type: chest
  icon: open-treasure-chest ice
  description: Two heaps, exactly alike. Only the left one is real.
  system: { gold: 120 }
  items: [star-iron-sword]
- name: Page's Cushion
  type: chest
  icon: magic-palm ice
  description: Purple velvet, with a dent in it.
  items:
    - name: Left-Hand Glove
      type: gear
      icon: magic-palm ice
      description: Silver kid, for a queen. It is one of a pair.
      system: { keyItem: true }
