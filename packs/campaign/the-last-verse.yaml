- name: The Precentor
  type: npc
  sprite: precentor-ossery
  description: Ossery was the choirmaster of a town called Evensong. He was away, buying music paper.
  system:
    page: -> the-last-verse#Ossery
    lines:
      - words: Four hundred and six. I knew what each of them sang. It isn't the dying that is unbearable, you know. It is the being left.
      - words: When she comes down, it will be everyone, all at once. Nobody will have to go and look at the place.

- name: Stop the Last Verse
  type: quest
  icon: eclipse orange
  description: The Ashen Choir is singing the mother of the meteors down out of the sky.
  system:
    giver: -> doctor-azimuth
    gold: 1000
    xp: 2000
    steps:
      - words: Get into the Ash Cathedral
      - words: Silence the Great Organ
      - words: Face the Precentor, and whatever answers him
- name: A Bird in a Cage
  type: quest
  icon: pirate-captain red
  description: Jessamy Crake went to collect her fee from the Choir, and hasn't come back.
  system:
    giver: -> jessamy
    xp: 500
    steps: [{ words: Let her out }]
  items: [ring-of-near-misses]

- name: Wardrobe Duty
  type: encounter
  icon: cowled orange
  description: Acolytes brushing robes, and a deacon undoing their work.
  tokens: the-ash-cathedral a
  system:
    foes: [{ actor: -> ash-deacon }, { actor: -> ash-deacon, fromLevels: 15 }]
- name: The Ushers
  type: encounter
  icon: pitchfork steel
  description: Deacons in the aisle, and gargoyles above it.
  tokens: the-ash-cathedral dg
  system:
    gold: 150
    line: '"Latecomers will wait for a pause in the music."'
    foes: [{ actor: -> ash-deacon, count: "2", fromLevels: 15 }]
  items:
    - name: Verger's Key
      type: gear
      icon: skeleton-key orange
      description: It opens the birdcage, and the door between the cell and the stokehold.
      system: { keyItem: true }
- name: The Chapel of Evensong
  type: encounter
  icon: floating-ghost violet
  description: Wraiths, made of the smoke from four hundred candles.
  tokens: the-ash-cathedral w
  system:
    foes: [{ actor: -> censer-wraith, fromLevels: 12 }, { actor: -> censer-wraith, count: "2", fromLevels: 15 }]
- name: The Sleeping Angel
  type: encounter
  icon: angel-wings orange
  description: The seraph that stokes the cathedral.
  tokens: the-ash-cathedral e
  system:
    gold: 200
    foes: [{ actor: -> cinder-walker, count: "2" }, { actor: -> ember-seraph, fromLevels: 15 }]
- name: The Voluntary
  type: encounter
  icon: sound-waves gold
  description: The Great Organ gets up.
  tokens: the-ash-cathedral o
  system:
    gold: 400
    line: The whole north wall clears its throat, and stands.
    foes: [{ actor: -> choir-gargoyle, count: "2", fromLevels: 15 }]
  items:
    - cinder-oath
    - name: Chimes from the Organ
      type: gear
      icon: ringing-bell gold
      description: A full set. The Prism Chime is high, the Mirror Chime is in the middle, and the Brine Chime is low.
      system: { keyItem: true }
- name: The Amen
  type: encounter
  icon: eclipse orange
  description: The Precentor, with one line left to conduct.
  tokens: the-ash-cathedral p
  system:
    backdrop: crater
    line: '"You are just in time. We are short of altos."'
    foes: [{ actor: -> ash-deacon, count: "2", fromLevels: 15 }]
  items: [matins-bell]
- name: The Mother of Meteors
  type: encounter
  icon: burning-meteor orange
  description: The Broodstar has come for her children.
  tokens: the-ash-cathedral b
  system:
    backdrop: crater
    line: The clouds part, and the sky looks in.
  items: [homing-feather]

- name: Robing Press
  type: chest
  icon: locked-chest steel
  description: Grey robes in every size, and what was left in their pockets.
  system: { gold: 100 }
  items:
    - { use: greater-potion, system: { quantity: 2 } }
    - name: Grey Robes
      type: gear
      icon: hooded-figure steel
      description: Enough for everyone. They itch, and smell of bonfires.
      system: { keyItem: true }
- name: Reliquary of Evensong
  type: chest
  icon: open-treasure-chest violet
  description: All that he could find of the town.
  system: { gold: 200 }
  items:
    - revive
    - name: Child's Song Sheet
      type: gear
      icon: scroll-quill white
      description: A lullaby of three notes, copied out by Linnet Ossery, aged six.
      system: { keyItem: true }
- name: The Kiln
  type: chest
  icon: small-fire orange
  description: Something in it is wagging.
  system: { trap: { damage: 1d6, damageType: fire, half: true } }
  items: [cindrel]
- name: Collection Plate
  type: chest
  icon: open-treasure-chest gold
  description: Nobody in the Choir expects to need money after tonight.
  system: { gold: 500 }
  items: [starlight-cordial, { use: mana-potion, system: { quantity: 2 } }]
