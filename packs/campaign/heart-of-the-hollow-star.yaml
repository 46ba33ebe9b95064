- name: Hollow Star
  type: place
  icon: cave-entrance violet
  description: A black dome on the ridge above Emberwick. It wore snow every summer, until this one.
  system:
    x: 12
    y: 30
    backdrop: cave
    scene: -> the-hollow-star
    page: "-> heart-of-the-hollow-star#The climb"
    encounters: -> hollow-star-encounters
    roads: [{ to: -> emberwick, days: 0 }]

- name: Odile Tallow
  type: npc
  sprite: townsfolk-9
  description: The reeve of Emberwick. She counts everything under her breath.
  system:
    page: "-> heart-of-the-hollow-star#Odile Tallow"
    home: -> emberwick
    lines:
      - words: Sixty roofs, two hundred and nine souls, and one well. You can see which number worries me.
      - words: Back already, and all of you. I do like a sum that comes out even.
- name: Granny Sloe
  type: npc
  sprite: townsfolk-10
  description: The witch behind the green door. She answers questions before they are finished, often wrongly.
  system:
    page: "-> heart-of-the-hollow-star#Granny Sloe"
    home: -> emberwick
    lines:
      - words: No, dear, it won't grow back. Oh. You wanted a potion.
      - words: What lives in a fire doesn't mind fire. I'd take something cold, if I were going, which I am not.
- name: Hob Merrily
  type: npc
  sprite: townsfolk-12
  description: He keeps the Snuffed Candle, where retainers wait to be hired.
  system:
    page: "-> heart-of-the-hollow-star#Hob Merrily"
    home: -> emberwick
    lines:
      - words: I lodged some singers in grey last month. They paid in scorched coins, and bought every chisel in town.
      - words: Anyone at that table will carry a torch for a coin a week. Two coins, and they won't drop it.
- name: Dunstan Brack
  type: npc
  sprite: townsfolk-2
  description: He keeps the forge and the store, and whispers to spare his voice.
  system:
    page: "-> heart-of-the-hollow-star#Dunstan Brack"
    home: -> emberwick
    lines:
      - words: Something in the star talks, and it will do anything for iron. It's had half my nails.
- name: Pim
  type: npc
  sprite: townsfolk-11
  description: The lamplighter's daughter, aged ten, and the best mapmaker in Emberwick by her own account.
  system:
    page: "-> heart-of-the-hollow-star#Pim"
    lines:
      - words: I'm not lost. I'm mapping.
      - words: There's a lake that is TOO HOT. One of the singers threw in a blue stone, and it went hard.
- name: Mister Clinker
  type: npc
  sprite: lodestone-mole
  description: A mole of good family, who collects iron and complaints.
  system:
    page: "-> heart-of-the-hollow-star#Mister Clinker"
    lines:
      - words: The girl? North door. I lent her my bathroom.
      - words: Those singers pulled the cold stone out of the egg. Now it's hatched, and no one gets any sleep.
      - words: It hates the cold. When it takes a big breath, be elsewhere, or put ice down its neck.
      - words: East door, long gallery. Crawl where it whistles. There's a chest at the top end that you'll want.

- name: Cool the Well
  type: quest
  icon: boiling-bubbles blue
  description: Emberwick's spring runs under the Hollow Star, and something up there is boiling it.
  system:
    giver: -> odile-tallow
    gold: 100
    xp: 1200
    steps: [{ words: Find what is heating the Hollow Star }, { words: Put it out }, { words: Tell the reeve }]
- name: The Lamplighter's Girl
  type: quest
  icon: candle-light gold
  description: Pim went up to look at the star two days ago, with a lantern and a stick of chalk.
  system:
    giver: -> odile-tallow
    gold: 50
    xp: 600
    steps: [{ words: Find Pim }, { words: Bring her home }]

- name: Cellar Jellies
  type: encounter
  icon: slime green
  description: Slimes and a sandal.
  tokens: the-hollow-star s
  system: { gold: 14 }
  items:
    - name: Brass Key
      type: gear
      icon: skeleton-key gold
      description: It has been inside a slime, and is very clean.
      system: { keyItem: true }
- name: Mister Clinker, Robbed
  type: encounter
  icon: mole brown
  description: The mole fights only for his collection.
  tokens: the-hollow-star m
  system: { line: "Put that DOWN." }
- name: Gallery Bats
  type: encounter
  icon: evil-bat violet
  description: Bats that hate a light.
  tokens: the-hollow-star b
- name: The Choir's Camp
  type: encounter
  icon: cowled orange
  description: Brother Flue, Sister Tinder and their rats.
  tokens: the-hollow-star ar
  system:
    foes: [{ actor: -> cinder-rat, count: "2", fromLevels: 5 }]
- name: The Handsome Chest
  type: encounter
  icon: mimic-chest brown
  description: It is pleased to see them.
  tokens: the-hollow-star c
  system: { surprise: party, certain: true }
- name: Shore Urchins
  type: encounter
  icon: sea-urchin violet
  description: Clumps of crystal that shoot.
  tokens: the-hollow-star u
- name: The Cradle
  type: encounter
  icon: salamander red
  description: The hatchling in its nest of melted gold.
  tokens: the-hollow-star h
  system:
    gold: 200
    backdrop: furnace
    line: It opens one eye, sees dinner, and screams for joy.
    foes: [{ actor: -> star-grub, count: "3", fromLevels: 5 }]
  items: [ember-wand, caldera-sceptre]

- name: Dunstan's Oddments
  type: chest
  icon: locked-chest steel
  description: A box of bent nails, and a spoon.
  items:
    - name: Scrap Iron
      type: gear
      icon: gears steel
      description: Worth nothing, except to a collector.
      system: { quantity: 2, price: 0, encumbers: false }
- name: Prospector's Chest
  type: chest
  icon: locked-chest steel
  description: Somebody hauled it to the end of the gallery, and never came back for it.
  system: { gold: 40, page: "-> heart-of-the-hollow-star#The prospector's chest" }
  items: [{ use: frost, system: { quantity: 2 } }]
- name: Singers' Chest
  type: chest
  icon: locked-chest steel
  description: It rattles with blunt chisels.
  system: { gold: 30, page: "-> heart-of-the-hollow-star#The singers' chest" }
  items:
    - healing-potion
    - name: Scrap Iron
      type: gear
      icon: gears steel
      description: Worth nothing, except to a collector.
      system: { quantity: 2, price: 0, encumbers: false }
- name: Plain Chest
  type: chest
  icon: locked-chest steel
  description: Dusty, dented and honest.
  system: { gold: 120, page: "-> heart-of-the-hollow-star#The plain chest" }
  items: [steel-sword, raw-meteor-crystal]
- name: Cantor's Chest
  type: chest
  icon: locked-chest ice
  description: Its lid is frozen shut.
  system: { gold: 80, page: "-> heart-of-the-hollow-star#The cantor's chest" }
  items:
    - wand
    - name: Star Chart
      type: gear
      icon: treasure-map gold
      description: Crater Country as seen from above, with three more craters circled in red.
      system: { keyItem: true }
