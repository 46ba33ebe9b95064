- name: Widow Marl
  type: npc
  sprite: townsfolk-1
  description: She ran Saltney's harvest kitchen, and drowned with the dumplings on. She hasn't let it stop her.
  system:
    page: "-> bells-under-the-water#Widow Marl"
    lines:
      - words: They won't come in from the field until the supper bell goes, and that great baby has taken it to bed.
      - words: The hand bell would do, at a pinch. Parson was buried with it. Low water, under the church.
      - words: That's only Old Gulliman in the granary. He'd come in if he was asked.
      - words: It's only hungry, poor mite. It wants the open sea and a whale or two.
- name: The Guest
  type: npc
  sprite: old-gulliman
  description: Something large and damp lives in the stone in the granary, and has been waiting years to be asked to dinner.
  system:
    page: "-> bells-under-the-water#The Guest"
    lines:
      - words: Is that for me? Oh, I couldn't. Well. Perhaps just the whole thing.

- name: The Brine Chime
  type: quest
  icon: ringing-bell teal
  description: What hatched in Saltney's church is pulling the sea in after it, a field a day.
  system:
    giver: -> maud-heronshaw
    gold: 200
    xp: 500
    steps: [{ words: Get into the belfry }, { words: Deal with the hatchling }]
- name: Supper for the Drowned
  type: quest
  icon: bread brown
  description: Saltney's dead are still at work, because nobody has called them in.
  system:
    giver: -> widow-marl
    xp: 250
    unlocks: dawn-warden
    steps: [{ words: Find the parson's hand bell }, { words: Ring it on the green }]
- name: Hold the Sluice
  type: quest
  icon: templar-shield steel
  description: The great sluice has lost its pin. Someone has to stand in the water and be the pin.
  system:
    giver: -> maud-heronshaw
    xp: 250
    unlocks: paladin
    steps: [{ words: Hold the gate while the others cross }]
- name: A Guest for Dinner
  type: quest
  icon: cooking-pot brown
  description: There is a voice in the granary that has never once been invited.
  system:
    giver: -> the-guest
    xp: 250
    unlocks: summoner
    steps: [{ words: "Lay a place for it, properly" }]
  items: [old-gulliman]

- name: The Last Furrow
  type: encounter
  icon: shambling-zombie teal
  description: Drowned men are ploughing the green.
  tokens: the-drowned-belfry p
  system:
    gold: 40
    foes: [{ actor: -> drowned-ploughman, count: "2", fromLevels: 10 }]
  items:
    - name: Plough Pin
      type: gear
      icon: skeleton-key steel
      description: Two feet of iron. It has held a plough together, and would hold a gate.
      system: { keyItem: true }
- name: The Congregation
  type: encounter
  icon: snail teal
  description: Snails in the church's bells.
  tokens: the-drowned-belfry n
  system:
    gold: 60
    foes:
      - { actor: -> bell-snail, fromLevels: 8 }
      - { actor: -> bell-snail, count: "2", fromLevels: 12 }
- name: Eels in the Race
  type: encounter
  icon: needle-jaws teal
  description: They wait under the sluice bridge.
  tokens: the-drowned-belfry e
  system:
    foes:
      - { actor: -> sluice-eel, fromLevels: 6 }
      - { actor: -> sluice-eel, count: "2", fromLevels: 12 }
  items:
    - name: Jarred Elver
      type: consumable
      icon: electric gold
      description: >-
        A very small eel in a very bad temper. Throw it at a foe and roll 1d20 + level against its magic defense, for 1d6
        lightning damage or half on a miss.
      system:
        quantity: 3
        price: 10
        target: foe
        effects: [{ type: damage, formula: 1d6, damageType: lightning, half: true }]
- name: The Thing in the Thatch
  type: encounter
  icon: reaper-scythe green
  description: One of the boathouse's reeds is not thatch.
  tokens: the-drowned-belfry r
  system:
    surprise: party
    foes: [{ actor: -> reed-stalker, fromLevels: 8 }]
  items:
    - name: Tower Key
      type: gear
      icon: skeleton-key teal
      description: Green with salt, and as long as a forearm.
      system: { keyItem: true }
- name: The Bell Chamber
  type: encounter
  icon: croc-jaws teal
  description: The hatchling, and what it grows into.
  tokens: the-drowned-belfry h
  system:
    gold: 300
    line: It has been so bored, and here are some toys.
    foes:
      - { actor: -> sluice-eel, count: "1", fromLevels: 10 }
      - { actor: -> sluice-eel, count: "2", fromLevels: 12 }
  items:
    - name: Brine Chime
      type: gear
      icon: ringing-bell teal
      description: A sliver of eggshell. It rings one low note, like a buoy a long way off.
      system: { keyItem: true }
    - glaciers-jaw

- name: Kitchen Crock
  type: chest
  icon: cooking-pot brown
  description: The widow's savings, sealed with wax.
  system: { gold: 60 }
  items: [{ use: healing-potion, system: { quantity: 2 } }, { use: ration, system: { quantity: 6 } }]
- name: Toll Box
  type: chest
  icon: locked-chest teal
  description: Every barge that passed the sluice put a coin in it.
  system: { gold: 150, locked: true, trap: { damage: 1d4, damageType: lightning, save: con } }
  items: [shock]
- name: Parson's Coffin
  type: chest
  icon: locked-chest violet
  description: Lead-lined, and dry inside.
  system: { gold: 120 }
  items:
    - noon-spear
    - name: Parson's Hand Bell
      type: gear
      icon: ringing-bell gold
      description: It has called Saltney to every meal for two hundred years. Use it to turn the tide there.
      system: { keyItem: true, page: "-> bells-under-the-water#The hand bell" }
- name: Church Plate
  type: chest
  icon: open-treasure-chest gold
  description: It was carried up the tower ahead of the flood.
  system: { gold: 150 }
  items: [silver-crook]
