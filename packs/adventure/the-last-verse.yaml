name: The Last Verse
chapter: 6
brings: [ash-cathedral, the-ash-cathedral, doctor-azimuth]
pages:
  - name: Running the chapter
    text: |
      The finale, for heroes of level 3 with the three chimes. It takes one or two evenings.

      Three hundred of the Ashen Choir are singing the Broodstar down. Nearly all of them lost someone to the Meteorfall. They won't fight, or even look up: only their ushers and their machines do that.

      ## The hymn

      The hymn is the clock. It has five verses, and the first begins as the party enters. **A verse ends with each sleep, and with each fight in rooms 2 to 6.** So a quiet party arrives early.

      | Verse | Tell them | If they reach room 9 during it |
      | --- | --- | --- |
      | 1 and 2 | [[/say The hymn is soft and slow. The new star is the size of a coin.]]{The star is a coin} | The lullaby is [[/check cha +4]] |
      | 3 and 4 | [[/say The hymn swells. The star is the size of a plate, and there are two shadows to everything.]]{The star is a plate} | The lullaby is [[/check cha +2]] |
      | 5 | [[/say The mountain itself is singing. There is no sky left, only her.]]{The star is the sky} | The lullaby is [[/check cha]] |

      The fifth verse goes on until the party gets there. He can't bear to finish without an audience.

      ## Setting out

      [[/say @doctor-azimuth: By my figures we have until Thursday. High, middle, low: don't forget. And if you see that Crake woman, she went up there a week ago to be paid.]]

      [[/quest @stop-the-last-verse]] [[/travel @ash-cathedral]] [[/scene @the-ash-cathedral]]
  - name: 1. The Porch
    text: |
      > The door is the mouth of a lava tube, carved all over with names. Ash falls like snow. From inside comes the sound of three hundred people singing very beautifully about the end of the world. There is a mat.

      The outer door has no lock, only three hooks. It opens when the chimes are hung there, struck and taken down again, or to [[/skill force]], which ends a verse. [[/quest @stop-the-last-verse: 1]]

      The names are of those who died in the Meteorfall. [[/skill search]] finds one that has been touched until it shines: LINNET OSSERY.

      [[/skill listen]] hears coat hangers to the west, and somebody whistling to the east. The nave is north.
  - name: 2. The Vestry
    text: |
      > Grey robes hang in rows. Two acolytes are brushing the ash off them, and a deacon is putting it back on, evenly.

      [[/fight @wardrobe-duty]], unless the party says that it has come to join. The deacon asks each of them whom they lost. Any true answer will do, and a false one needs [[/check cha]]. [[/treasure @wardrobe-duty]]{Settled without a fight}

      [[/treasure @robing-press]] has robes for everyone. In those, no wanderer attacks first.

      The north door leads to room 5.
  - name: 3. The Cell
    text: |
      > A birdcage the size of a wardrobe hangs over a crack full of fire. Jessamy Crake is sitting in it with her boots through the bars. She has no hat.

      [[/say @jessamy: Before you say anything, I had this completely under control until about Monday. They paid me, and I asked what it was all for. Never ask. | Let her out | Make her say please]]

      [[/quest @a-bird-in-a-cage]] The cage opens to the verger's key from room 4, [[/skill locks]] or [[/skill force]]. Whoever fumbles it swings out over the crack: [[/trap dex 1d6 fire half]].

      [[/quest @a-bird-in-a-cage: done]] She gives them her lucky ring  and picks the lock of the north door: right-click it on the map. She tells them of the secret stair from room 6.

      [[/say @jessamy: I'm leaving early, obviously. Don't look for me at the worst possible moment.]]

      At the worst possible moment in room 9, she swings in on a bell rope. Skip one of the boss's turns.
  - name: 4. The Nave
    text: |
      > Six black pillars go up into smoke. Between them stands the Choir, rank on rank, with tears making clean tracks down their faces. Two iron ushers are pacing the aisle. Two of the carvings are singing the bass.

      [[/fight @the-ushers]] is two @[ash-deacon]{ash deacons} and two @[choir-gargoyle]{choir gargoyles}. The Choir sings on around it.

      In robes, the party can join the procession, and sing its way up the aisle with [[/check cha +2]]. It takes half of them to pass. A deacon then hands them his key, and asks them to lock up afterwards. [[/treasure @the-ushers]]{Settled without a fight}

      Doors lead west to room 5, east to room 6 and north to the organ.
  - name: 5. The Chapel of Evensong
    text: |
      > Someone has built a model of a small town, very carefully, with a candle in every house. The smoke doesn't rise. It stands about the room in three tall shapes, swinging censers.

      [[/fight @the-chapel-of-evensong]] is @[censer-wraith]{censer wraiths}. They are the Precentor's grief, and attack anyone who touches the town.

      A hero who reads out the names on the houses, all four hundred and six, lets them go. It takes a dungeon turn and [[/save wis]] to get to the end. [[/treasure @the-chapel-of-evensong]]{Settled without a fight}

      [[/treasure @reliquary-of-evensong]] holds a @[revive] crystal and a child's copy of a lullaby. It has three notes: high, middle, low.
  - name: 6. The Stokehold
    text: |
      > Pipes as thick as trees run from a kiln into the north wall. Above it turns a wheel of burning wings with a sleeping face in the middle. Two charred figures are shovelling, and humming to it.

      [[/fight @the-sleeping-angel]] is an @[ember-seraph] and two @[cinder-walker]{cinder walkers}. It sleeps as long as someone hums, and the walkers are glad to hand over the job. One hero must keep it up, with [[/check con]], while the rest work. [[/treasure @the-sleeping-angel]]{Settled without a fight}

      [[/treasure @the-kiln]] scorches whoever opens it, and holds the nexus @[cindrel]. She has been driving the organ's bellows. Without her, the organ in room 8 is weaker.

      [[/skill search]] finds a secret stair behind the pipes, to room 7. Click it on the map to open it.
  - name: 7. The Organ Loft
    text: |
      > A little room with a kettle, a camp bed and a great many crossed-out drafts. Through the wall you can feel the organ breathing.

      **This room is safe.** It is where the Precentor doesn't sleep. The drafts are all of one letter, which begins "Dear Linnet, I am sorry that I was out".

      Under the bed is [[/treasure @collection-plate]].

      The west door opens behind the organ, within reach of its stops.
  - name: 8. The Great Organ
    text: |
      > The organ fills the end of the cathedral, from the lava to the roof. Its keys go up and down by themselves. Three of its stops are labelled BRINE, PRISM and MIRROR. The way on is between its feet.

      [[/fight @the-voluntary]] is the @[great-organ]. It fills its bellows for a round before it plays everything at once, and any ice spoils that. Lightning deals double damage. If they took Cindrel from room 6, it has lost a third of its HP: once the fight has begun, open its sheet and type -50 there.

      **Another way:** each chime, jammed into its own stop, cancels that note. It takes an action and [[/skill climb]], [[/skill devices]] or [[/check dex]], or no roll for those who came through the loft. With all three stopped it wheezes, sits down and spits the chimes back out. [[/treasure @the-voluntary]]{Settled without a fight}

      [[/quest @stop-the-last-verse: 2]] In the hush, the Choir falters. One voice, above, goes on alone.

      With the organ silent, the north door is only locked by habit: right-click it on the map. The party has time for potions here, and for one sleep if they will spend a verse on it.
  - name: 9. The Rim
    text: |
      > The stair comes out on the lip of the volcano, under a sky that is mostly one eye. A small man in a tall hat is conducting nobody. He turns the page, and sees that it is the last.

      [[/say @the-precentor: You needn't be frightened. That is rather the point. It will be everyone, all at once, and nobody will be left to go and look at the place. | We won't let you | We found her song]]

      He will talk for as long as they like: [[/say @the-precentor]].

      [[/fight @the-amen]] is @[precentor-ossery]. When he falls, the @[broodstar] comes. Ice spoils her wind-ups, and shadow deals double damage. At 0 HP she is not killed, but gives up, and drifts away.

      ## The lullaby

      Three heroes can each spend an action to ring a chime, in the order high, middle, low: Prism, Mirror, Brine. Each needs [[/check cha +4]] in the first two verses, [[/check cha +2]] in the next two, and [[/check cha]] in the last. A failure can be tried again, and notes already rung keep sounding.

      If he is shown the song sheet from room 5, in any verse, he rings the last note himself.

      [[/say @the-precentor: She always made her tails the wrong way round. Where did you... no. It goes slower than that. Here. Give it to me.]]

      When all three sound, it is over, and any deacons kneel. Press **End the fight** if there is one, and then [[/treasure @the-amen]]{Settled without a fight}

      > The eye closes. It opens again, and it is looking past you, at the sea, and the wood, and a long streak of fire climbing out of the desert. She counts. It isn't all of them. It is enough.

      If they killed her children, or drove her off by force, read this instead.

      > The eye goes over the sea, and the wood, and finds one long streak of fire climbing out of the desert. One. She folds her wings around it, and turns away from a world that has been so hard on eggs.
  - name: Morning
    text: |
      > The star is small again by dawn. The Choir comes down the mountain in ones and twos, with their hoods back, asking the way to places that are still there.

      [[/quest @stop-the-last-verse: done]]

      Go round the table, and ask each player where their hero is a year later. Then, if you like:

      - [[/say @doctor-azimuth: I have put her on the chart. I thought that she would like to be expected.]]
      - [[/say @jessamy: I'm telling it with more of me in it, naturally. You come out of it quite well.]]
      - [[/say @the-precentor: They have asked me to teach the children at Emberwick. I said that I only know the one song.]]

      Press **End session**.

      Crater Country is yours now. The side quests in [[/chapter 2]] are still open, the bestiary has giants that nobody has met, and the **Long campaign** rule set goes on past level 3.

      [[/say The End. Thank you for playing.]]
