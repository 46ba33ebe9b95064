name: The Queen in the Glass
chapter: 5
brings: [highglass, mirror-deep, the-mirror-deep, doctor-azimuth]
pages:
  - name: Running the chapter
    text: |
      The largest egg fell on a summer palace, and hatched at once. The court was gone in an instant, but its reflections were fused into the glass. The queen's still reigns, as the @[glass-regent], and she is calling in the reflections of the living to fill her empty rooms. The Choir came, flattered her, and left with the note.

      ## The two halves

      The palace is the same on the left and on the right. The left is what was, and the right is its reflection.

      - **What is safe on one side is dangerous on the other**, and the other way round.
      - **What is moved on one side moves on the other.** A door opened in room 5 opens in room 6.

      So a room that the party has seen is a map of one that it hasn't. Reward players who notice, with no roll.

      ## Setting out

      Start in Highglass, which is a day from the Prism Wood and two from Stiltmarket.

      [[/say @doctor-azimuth: I went to do my hair this morning, and I wasn't there. That makes forty of us. They all walked off to the east. And if you should see a book down there, written backwards, I want it.]]

      [[/quest @the-mirror-chime]] [[/quest @the-backward-book]] [[/travel @mirror-deep]] [[/scene @the-mirror-deep]]
  - name: 1. The Vestibule
    text: |
      > A stair of green glass goes down into a hall with three doors. There is a vase on a stand to your left, and another to your right. Your reflections come down the stair a moment after you do, and go on through the north door without you.

      Touch one vase and the other wobbles. Break the left one and it spills [[/treasure 25 GP, hand mirror]]. Break the right one and it spills splinters: [[/trap dex 1d3]]. Either way, both break.

      Scratched on the floor, the right way round, is: "LEFT IS RIGHT. RIGHT IS WRONG. I AM GOING HOME. J.C."
  - name: 2. The Kennels
    text: |
      > Lightning has been in here, and has left its roots behind. Three of them get up out of their baskets, and their hackles crackle. A chest stands in the far corner.

      [[/fight @the-royal-kennels]] is three @[fulgurite-hound]{fulgurite hounds}. They will chase anything iron that is thrown for them. They also fall asleep if their reflections, in room 3, are patted. [[/treasure @the-royal-kennels]]{Settled without a fight}

      [[/treasure @kennel-chest]] is safe. The north door leads to room 5.
  - name: 3. The Kennels, Reflected
    text: |
      > Three glass puppies are tumbling over one another in a basket. They are delighted to see you. A chest stands in the far corner.

      The puppies are harmless. Whatever is done to them is done to the hounds in room 2.

      Here it is the chest that bites, with a flash that fills the room. [[/show @kennel-chest-reflected]] lets the players look it over, and [[/treasure @kennel-chest-reflected]] opens it. If its twin in room 2 is already open, warn them: this one is humming.

      The north door leads to room 6.
  - name: 4. The Ballroom
    text: |
      > Hundreds of reflections are dancing here, with nobody to cast them. You see the baker from Highglass, and Doctor Azimuth with her hair half done. Your own are waiting by the north door, with their swords out.

      [[/fight @the-ballroom]] is @[mirror-double]{mirror doubles}. They punish a wild swing, so spells and arrows are safer.

      They can't follow anyone who walks backwards, with [[/check dex +2]] to stay upright. They also can't refuse a dance, with [[/check cha]]. [[/treasure @the-ballroom]]{Settled without a fight}

      The north door is locked, and has two hand prints in place of a handle. It opens to the queen's two gloves, from rooms 5 and 6. One glove and a @[hand-mirror] will do as well, and so will [[/skill locks -1]]. Right-click it on the map to unlock it. [[/quest @the-mirror-chime: 1]]
  - name: 5. The Pantry
    text: |
      > A boy in a ruff is standing beside a pool of quicksilver, holding a cushion with one glove on it. He is quite flat. When he turns to bow, he disappears for a moment.

      **This room is safe**, and the party can sleep here.

      [[/say @the-last-page: Are you the doctors? Her Majesty has been not quite herself. Do take the glove. My arms have been tired for eleven years.]]

      [[/treasure @pages-cushion]] [[/say @the-last-page]]: he explains the two halves, and what the queen doesn't know.

      He adds that the treasury has never been robbed, and seems to think it a pity. [[/quest @the-thief-with-no-reflection]]

      The north door leads to room 7.
  - name: 6. The Pantry, Reflected
    text: |
      > Something green is standing beside a pool of quicksilver, holding a cushion with one glove on it. It has eight legs. It bows.

      [[/fight @the-other-pantry]] is a @[glass-scorpion]. It moves when the page moves. If he is asked to put down his cushion and face the wall, it does the same. A thrown torch also leads it off. [[/treasure @the-other-pantry]]{Settled without a fight}

      The north wall is blank, but room 5 has a door there, and so has this. Anyone who says so finds it. Otherwise it takes [[/skill search]]. Click it on the map to open it.
  - name: 7. The Wizard's Study
    text: |
      > A shadow is burnt on to the wall, with one finger raised, as if it had just understood something. A book lies open on the desk. Six mirrors stand about the room on swivels.

      The book is written backwards. A mirror reads it, and so does [[/check int]].

      [[/say The book: They are not stones. They are EGGS, and what lays eggs comes back for them. I must tell the queen at once. How bright it is getting.]]

      [[/quest @the-backward-book: done]] unlocks the @[black-wizard]. They can take it along, with the rest of [[/treasure @wizards-desk]].

      The six mirrors are the twins of those in room 8. Turn these to the wall, and those turn too.
  - name: 8. The Treasury
    text: |
      > Six mirrors stand about the room on swivels, and all of them swing round to look at the door. Behind them is a chest of black iron. Its shadow is wearing a helmet.

      A mirror that sees someone burns them: [[/trap dex 1d6 radiance half]]. The party can turn them from room 7, cross with [[/skill stealth]], or put out every light and go by touch. Getting there unburnt is enough for [[/quest @the-thief-with-no-reflection: done]], which unlocks the @[dusk-prowler].

      The chest is locked. [[/show @royal-treasury]] lets the players try it, and [[/treasure @royal-treasury]] opens it. It holds 250 GP and the nexus @[dame-vesper].

      [[/say Dame Vesper: I was told to guard this until relieved. You look like a relief. Where is the next gate?]]
  - name: 9. The Throne Room
    text: |
      > The roof is half an eggshell, a hundred feet across. Under it, on a throne, sits a tall woman made of glass. She wears a sliver of the shell at her throat. She is the only thing in the palace that there is only one of.

      [[/fight @the-audience]] is the @[glass-regent], in three phases. In the last she winds up to burst, and any ice spoils that. Shadow and acid deal double damage.

      **Another way:** she has never seen herself. A hero who holds up a mirror to her, and tells her kindly what happened, ends it with [[/check cha]]. Give +2 for the pair of gloves, +2 for the book and +2 for bringing the page: Shift-click a hero's CHA to add it. It can be tried once in each phase. [[/treasure @the-audience]]{Settled without a fight}

      > "Oh," she says. "How stupid of Us. And We have kept everyone so late." The music stops. Hundreds of reflections stream past you up the stairs, and your own falls into step.

      Either way they have the Mirror Chime, and [[/treasure @petitioners-gifts]].

      [[/travel @highglass]] [[/quest @the-mirror-chime: done]] Then turn to the page for after this crater, in [[/chapter 2]].
