name: The Last Verse
chapter: 6
brings: [ash-cathedral, the-ash-cathedral, doctor-azimuth, jessamy, emberwick]
pages:
  - name: Running the chapter
    text: |
      The finale, for heroes of level 3. It takes one or two evenings, and plays itself from this page.

      Three hundred of the Ashen Choir are singing the Broodstar down. Nearly all of them lost someone to the Meteorfall. They won't fight, or even look up: only their ushers and their machines do that. The stolen chimes are built into their organ.

      The hymn is the clock. `verse` goes from 1 to 5, with each fight in rooms 2 to 8, each forced door and each sleep in the loft. The lullaby on the rim is a CHA check, at +4 in the first two verses, +2 in the third and +1 in the fourth. The fifth goes on until the party gets there, since he can't bear to finish without an audience.

      - [[/if ending]] [[/say The mountain is only a mountain. Somebody has left the door open, to air it.]] [[/scene @the-ash-cathedral]] [[/end]]
      - [[/once]]
        - [[/picture mountain]]
        - [[/say You hear the mountain a day before you reach it. It is humming. Straight above it hangs the new star, the size of a coin.]]
        - [[/enter @doctor-azimuth]]
        - [[/say Doctor Azimuth has come as far as the last milestone, with a telescope and a folding stool.]]
        - [[/say @doctor-azimuth: By my figures we have until Thursday. The hymn has five verses, and she comes lower with each. The lower she is, the harder she will be to settle.]]
        - [[/say @doctor-azimuth: So go quietly. Every brawl and every broken door will cost you a verse. Get the chimes out of that organ, and ring her the lullaby. High, middle, low.]]
        - [[/set verse 1]] [[/quest @stop-the-last-verse]]
        - [[/if pim]] [[/say @doctor-azimuth: This came for you from Emberwick. The child has been interviewing pilgrims.]] [[/say It is a map of the cathedral, in chalk, signed P. Behind the boiler, in the east wing, an arrow says SECRET STAIRS (OBVIOUSLY).]]
        - [[/go #The milestone]]
      - [[/else]] [[/say The mountain is still singing. They have kept your place.]] [[/scene @the-ash-cathedral]]

      ## The milestone

      - [[/choice Ask how to stop a star falling on us]] [[/once]]
        - [[/say @doctor-azimuth: She is a sort of bird. When she folds her wings to drop something, make it dark, as you would a parrot. When she shuts her eye, shine a light in it.]]
        - [[/go #The milestone]]
      - [[/choice Ask what if the lullaby fails]] [[/once]]
        - [[/say @doctor-azimuth (sad): Then hurt her until she goes away. It would work. I would rather not have to write it down.]]
        - [[/go #The milestone]]
      - [[/choice Ask after Jessamy Crake]] [[/once]]
        - [[/say @doctor-azimuth: She went up a week ago to have a word with them. Her hat came down on Tuesday, by itself.]]
        - [[/quest @a-bird-in-a-cage]] [[/go #The milestone]]
      - [[/choice Climb the mountain]] [[/exit]] [[/picture]] [[/scene @the-ash-cathedral]]
  - name: The Hymn
    text: |
      Rooms end by coming here. It tells the players of each new verse, once.

      - [[/if ending]] [[/end]]
      - [[/if verse > 5]] [[/set verse 5]]
      - [[/if verse = 2]] [[/once]] [[/title The Second Verse | The star is an apple]] [[/say The altos come in. Through a crack in the roof, the star is the size of an apple.]]
      - [[/if verse = 3]] [[/once]] [[/title The Third Verse | The star is a plate]] [[/say The hymn swells. The star is the size of a plate, and there are two shadows to everything.]]
      - [[/if verse = 4]] [[/once]] [[/title The Fourth Verse | The star is a cartwheel]] [[/say The star is the size of a cartwheel, and has wings. The ash has begun to fall upwards.]]
      - [[/if verse = 5]] [[/once]] [[/title The Last Verse | The star is the sky]] [[/say The mountain itself is singing. There is no sky left, only her. The last line goes round and round, waiting for you.]]
  - name: 1. The Porch
    text: |
      - [[/if ending]] [[/say The porch is quiet. There are flowers under some of the names.]] [[/end]]
      - [[/once]]
        - [[/say The door is the mouth of a lava tube, carved all over with names. From inside comes the sound of three hundred people singing very beautifully about the end of the world. There is a mat.]]
        - [[/say The great door, to the north, is bolted. Coat hangers rattle to the west. To the east, somebody is whistling a different tune on purpose.]]
        - [[/quest @stop-the-last-verse: 1]]
      - [[/if not verseDoor]] [[/go #The great door]]
      - [[/if not verseLinnet]]
        - [[/choice Stop and read the names]] [[/go #The names]]
        - [[/choice Walk on]]

      [[/go The Hymn]]

      ## The names

      > They are those who died in the Meteorfall. One, low down, has been touched until it shines. LINNET OSSERY, AGED SIX.

      [[/set verseLinnet]] [[/go 1. The Porch]]

      ## The great door

      - [[/choice Read the names]] [[/once]] [[/go #The names]]
      - [[/choice Knock]]
        - [[/if have Grey Robes]] [[/say A hatch opens, sees grey, and says that you are late. The bolts slide back.]] [[/set verseDoor]]
        - [[/else]] [[/say A hatch opens, looks at what you are wearing, and shuts.]] [[/go #The great door]]
      - [[/choice Tease the bolts back]] [[/if party has thief]]
        - [[/say It is a matter of waiting for the loud bits. The bolts go back in three bars.]] [[/set verseDoor]]
      - [[/choice Look under the mat]] [[/once]]
        - [[/say There is a note. LATECOMERS PLEASE ROBE IN THE VESTRY, WEST DOOR.]] [[/go #The great door]]
      - [[/choice Break the door in (costs a verse)]]
        - [[/say It takes a bench, and some time. The Choir sings louder to cover it.]] [[/set verse +1]] [[/set verseDoor]]
      - [[/choice Leave the great door for now]]

      [[/if verseDoor]] [[/door Great Door open]]

      [[/go The Hymn]]
  - name: 2. The Vestry
    text: |
      - [[/if ending]] [[/say Three hundred robes have been handed in, and most of them folded.]] [[/end]]
      - [[/if beaten @wardrobe-duty]] [[/go #The press]]
      - [[/once]]
        - [[/say Grey robes hang in rows. Two acolytes are brushing the ash off them, and a deacon is putting it back on, evenly.]]
        - [[/if singers is friends]] [[/say Brother Flue (startled): Tinder, look. It's the people who stayed for tea.]] [[/say Sister Tinder: We only came back for our things. Then we read ahead to the last verse, and we don't care for it.]]
        - [[/else]] [[/say The acolytes have bandaged hands. They are Brother Flue and Sister Tinder, late of the Hollow Star, and they wish that they hadn't looked up.]]
      - [[/else]] [[/say The brushing stops again.]]

      [[/say The deacon: Have you come to join? Whom did you lose?]]

      - [[/choice Let Flue and Tinder vouch for you]] [[/if singers is friends]]
        - [[/say Sister Tinder: They're my cousins. All of them. It was a very large cottage.]] [[/settle @wardrobe-duty]]{Vouched for}
      - [[/choice Name someone whom you really miss]] [[/once]]
        - [[/say It has been a long time since you said it aloud. You have to get to the end of it.]]
        - [[/check wis +2]]
          - [[/pass]] [[/say The deacon: Yes. That is how it sounds. I am sorry. What size are you?]] [[/settle @wardrobe-duty]]{Admitted}
          - [[/fail]] [[/say Nothing comes out. The deacon waits, and then says gently that you can come back when it does.]] [[/go 2. The Vestry]]
      - [[/choice Say that you lost Linnet]] [[/if verseLinnet]] [[/once]]
        - [[/say The deacon: That one is taken. She was the Precentor's. He keeps her things in the chapel, through there, and you should be ashamed.]] [[/go 2. The Vestry]]
      - [[/choice Make a donation instead]] [[/pay 150 GP]]
        - [[/say The deacon: Ah. Your savings. It takes some people that way.]] [[/settle @wardrobe-duty]]{Admitted}
      - [[/choice Fight for the robes (costs a verse)]] [[/set verse +1]]
        - [[/fight @wardrobe-duty]]
          - [[/won]] [[/say Flue and Tinder crawl out from under the robes, and ask if that could be the last time.]]
      - [[/choice Say that you are only looking]] [[/go The Hymn]]

      [[/go #The press]]

      ## The press

      - [[/once]]
        - [[/say The press has robes for everyone, and nobody has been through the pockets.]] [[/treasure @robing-press]]
        - [[/say Brother Flue: If you meet the Precentor, and he lifts both hands, give him a poke. With anything. He loses his place.]]
        - [[/if singers is friends]] [[/say Sister Tinder: We'll go and stand with the tenors. If you start a better tune, we'll see that it spreads.]]
      - [[/else]] [[/say Empty hangers tick together. The chapel is north, and the porch east.]]

      [[/go The Hymn]]
  - name: 3. The Cell
    text: |
      - [[/if have Verger's Key and not verseBird]] [[/once]] [[/door Cell Door unlock]]
      - [[/if ending or verseBird]] [[/say The birdcage swings over the fire, empty.]] [[/go The Hymn]]
      - [[/enter @jessamy]]
      - [[/once]]
        - [[/say A birdcage the size of a wardrobe hangs over a crack full of fire. Jessamy Crake is sitting in it with her boots through the bars. She has no hat.]]
        - [[/if jessamy >= 2]] [[/say @jessamy (glad): Oh, good. I told them that you'd come. I came up to steal your chimes back, as a surprise. Surprise.]]
        - [[/else]] [[/say @jessamy: Before you say anything, I had this completely under control until about Monday. They paid me, and I asked what it was all for. Never ask.]]
        - [[/if jessamy < 1]] [[/say @jessamy (angry): I suppose you've come to gloat. Do it from the left. It's my better side.]]
        - [[/quest @a-bird-in-a-cage]]
      - [[/else]] [[/say @jessamy: Still here. Medium rare.]]
      - [[/go #The cage]]

      ## The cage

      - [[/choice Use the verger's key]] [[/if have Verger's Key]] [[/say It turns as if it had been waiting to be asked.]]
      - [[/choice Lean out and pick the lock]] [[/once]]
        - [[/check dex]]
          - [[/pass]] [[/say The lock clicks. She had been about to suggest that.]]
          - [[/fail]] [[/say The cage swings out over the crack, and takes you with it.]] [[/damage 1d6 fire]] [[/go #The cage]]
      - [[/choice Jump on top and unhook it]] [[/if party has dragoon or party has wushi]] [[/say Cage, thief and rescuer land on the floor, in that order. The door falls off.]]
      - [[/choice Break it open (costs a verse)]] [[/say It rings like a dinner gong, eleven times, and gives.]] [[/set verse +1]]
      - [[/choice Ask if she is all right]] [[/once]] [[/if not versePlease]]
        - [[/say @jessamy (sad): No. They're so nice, you see. They bring soup. They keep telling me it won't hurt. Nobody has asked me that since I was nine.]]
        - [[/set verseKind]] [[/go #The cage]]
      - [[/choice Make her say please]] [[/once]] [[/if not verseKind]]
        - [[/say @jessamy (angry): Please. There. I hope that you have somewhere nice to keep it.]] [[/set versePlease]] [[/go #The cage]]
      - [[/choice Leave her for now]] [[/say @jessamy: Do take your time. It's only the end of the world.]] [[/exit]] [[/go The Hymn]]

      [[/set verseBird]] [[/door Cell Door open]] [[/door Loft Stair reveal]] [[/set verseStair]]

      > She stretches, hands you her lucky ring, and has the north door open before you have seen her cross the room.

      [[/quest @a-bird-in-a-cage: done]]

      [[/say @jessamy: That's the stokehold. There's a stair behind its pipes, up to his bedroom and the back of the organ. I got that far.]]

      - [[/if (jessamy >= 2 and not versePlease) or jessamy >= 3 or (jessamy >= 1 and verseKind)]]
        - [[/set verseRope]] [[/say @jessamy (glad): I'm leaving early, obviously. Don't look for me at the worst possible moment. Though you might mention it, when it comes.]]
      - [[/else]] [[/say @jessamy: And that makes us even. I'm leaving early. I'd stay, if we were friends.]]

      [[/exit]] [[/go The Hymn]]
  - name: 4. The Nave
    text: |
      - [[/if ending]] [[/say The pews are empty. Somebody has left a glove.]] [[/end]]
      - [[/once]] [[/say Six black pillars go up into smoke. Between them stands the Choir, rank on rank, with tears making clean tracks down their faces. Not one of them looks at you.]]
      - [[/if not verseDoor]] [[/say From this side, the great door is only a matter of bolts. You draw them.]] [[/set verseDoor]] [[/door Great Door open]]
      - [[/if beaten @the-ushers]] [[/go #The aisle]]

      > Iron ushers pace the aisle, in front of the north door. Some of the carvings are singing the bass.

      - [[/choice Join the procession, in robes]] [[/if have Grey Robes]] [[/once]]
        - [[/if singers is friends]] [[/say Flue and Tinder fall in on either side, and sing very loudly over your mistakes.]]
        - [[/else]]
          - [[/check cha +2 all]]
            - [[/fail]] [[/say Somebody comes in a bar early. The ushers show you firmly back to the end of the aisle.]] [[/go 4. The Nave]]
        - [[/say At the top of the aisle a deacon hands you his key, and asks you to lock up afterwards.]] [[/settle @the-ushers]]{Sung past}
      - [[/choice Bring word from the chapel]] [[/if beaten @the-chapel-of-evensong]]
        - [[/say You tell an usher that the smoke has gone from Evensong. He stands quite still. Then he gives you his key, and they all go to see.]] [[/settle @the-ushers]]{Called away}
      - [[/choice Take over the descant]] [[/if party has red mage or party has white mage]] [[/once]]
        - [[/check cha]]
          - [[/pass]] [[/say The carvings stop to listen. The ushers take you for the soloist, and hurry you through with the key.]] [[/settle @the-ushers]]{Taken for the soloist}
          - [[/fail]] [[/say It is higher than it looked.]] [[/go 4. The Nave]]
      - [[/choice Push up the aisle (costs a verse)]] [[/set verse +1]]
        - [[/fight @the-ushers]]
          - [[/won]] [[/say The Choir has sung on all round it. An alto moves her feet, so that you can pick up the key.]]
      - [[/choice Keep to the side aisles]] [[/say The chapel is west, and something hot is east.]] [[/go The Hymn]]

      [[/go #The aisle]]

      ## The aisle

      - [[/once]] [[/door Chancel Door open]] [[/say The north door stands open. Beyond it, something very large is breathing in time.]]
      - [[/go The Hymn]]
  - name: 5. The Chapel of Evensong
    text: |
      The wraiths are the Precentor's grief. The song sheet is what reaches him on the rim.

      - [[/once]] [[/say Someone has built a model of a small town, very carefully, with a candle in every house and names on every door. The signpost says EVENSONG.]]
      - [[/if beaten @the-chapel-of-evensong]] [[/go #The reliquary]]

      > The smoke doesn't rise. It stands between you and the altar in tall shapes, swinging censers.

      - [[/choice Read out all four hundred and six names]] [[/once]]
        - [[/time 1 turn]]
        - [[/save wis]]
          - [[/pass]] [[/say It takes a long time. At each name a little smoke goes up, as smoke should.]] [[/settle @the-chapel-of-evensong]]{Remembered}
          - [[/fail]] [[/say You get as far as the school, and can't go on. The shapes have bent closer. They seem to be waiting for one name.]] [[/go 5. The Chapel of Evensong]]
      - [[/choice Look for Linnet's house]] [[/if verseLinnet]]
        - [[/say It is the only door with no name on it. He couldn't. Its candle has never been lit.]]
        - [[/say You light it from next door's, and say who lives there. The tall shapes put down their censers, and go up through the roof.]] [[/settle @the-chapel-of-evensong]]{Remembered}
      - [[/choice Look closer at the town]] [[/if not verseLinnet]] [[/once]]
        - [[/say One door has no name, and its candle is out. Whoever lived there must be carved in the porch, with all the others.]] [[/go 5. The Chapel of Evensong]]
      - [[/choice Walk through the smoke (costs a verse)]] [[/set verse +1]]
        - [[/fight @the-chapel-of-evensong]]
          - [[/won]] [[/say The smoke thins. You have trodden on the bakery.]]
      - [[/choice Leave the town alone]] [[/go The Hymn]]

      [[/go #The reliquary]]

      ## The reliquary

      - [[/once]]
        - [[/say On the altar is a box, with all that he could find of the place. It isn't a large box.]] [[/treasure @reliquary-of-evensong]]
        - [[/say On top is a lullaby, copied out by a child. It has three notes, high, middle and low, and their tails are on the wrong side. Somebody ought to show him this.]]
      - [[/else]] [[/say The candles burn in Evensong, and the smoke goes straight up.]]

      [[/go The Hymn]]
  - name: 6. The Stokehold
    text: |
      - [[/if have Verger's Key and not verseBird]] [[/once]] [[/door Cell Door unlock]]
      - [[/once]]
        - [[/say Pipes as thick as trees run from a kiln into the north wall. Something inside the kiln is wagging.]]
        - [[/say A notice hangs over a rack of flasks. PIPE CLEANER. ACID. KEEP AWAY FROM THE ORGAN'S BELLOWS, ESPECIALLY WHEN FULL. You take what there is.]] [[/treasure 2 acid flasks]]
      - [[/if pim and not verseStair]] [[/say There is a stair behind the pipes, just where Pim's map says. Obviously.]] [[/door Loft Stair reveal]] [[/set verseStair]]
      - [[/if not verseStair]] [[/once]] [[/say Slippered footprints cross the soot, and go into the north wall. It might repay a search.]]
      - [[/if clinker and not beaten @the-voluntary]] [[/once]]
        - [[/say A flagstone lifts, and a pair of spectacles with no glass in them comes up.]]
        - [[/if clinker is friend]] [[/say Mister Clinker: Four storeys of iron, and nobody told me. I felt it from home. You were civil, so I shall start on whichever part is holding it together.]] [[/set verseMole]] [[/set verseStops +1]]
        - [[/else]]
          - [[/say Mister Clinker (angry): You. I came for that organ, and I could have one of its stops off in a minute. But I find that I am still short of some horseshoes.]]
          - [[/choice Apologise, with interest]] [[/pay 100 GP]] [[/say Mister Clinker: Gold. Nasty soft stuff. Still, it was meant well.]] [[/set verseMole]] [[/set verseStops +1]]
          - [[/choice Put the flagstone back]] [[/say It goes on complaining for some time.]]
      - [[/if beaten @the-sleeping-angel]] [[/go #The kiln]]

      > Over the kiln turns a wheel of burning wings, with a sleeping face in the middle. Charred figures are shovelling, and humming to it. They look as if they have been humming for years.

      - [[/choice Offer to take over the humming]] [[/once]]
        - [[/check con]]
          - [[/pass]] [[/say The stokers lay down their shovels and go for a walk. You hum until the wheel folds itself up, and sinks into the coals for good.]] [[/settle @the-sleeping-angel]]{Hummed to sleep}
          - [[/fail]] [[/say You get a lungful of soot. One eyelid lifts, and looks at you, before the stokers can catch the tune.]] [[/damage 1d6 fire]] [[/go 6. The Stokehold]]
      - [[/choice Hum it the child's lullaby]] [[/if have Child's Song Sheet]]
        - [[/say High, middle, low. The wheel slows, smiles, and goes out like a lamp. The stokers are asleep on their shovels. So it does work.]] [[/settle @the-sleeping-angel]]{Sung to sleep}
      - [[/choice Rig a pipe to do the humming]] [[/if party has mana engineer or party has black mage]]
        - [[/say It takes one valve and a small spell. The stokers listen to it, look at their shovels, and leave. The angel will sleep as long as the mountain is warm.]] [[/settle @the-sleeping-angel]]{Automated}
      - [[/choice Wake it (costs a verse)]] [[/set verse +1]] [[/fight @the-sleeping-angel]]
      - [[/choice Tiptoe round the edge]] [[/go The Hymn]]

      [[/go #The kiln]]

      ## The kiln

      - [[/if verseKiln]] [[/say The kiln ticks as it cools.]] [[/go The Hymn]]

      > In the kiln, a stone with a salamander in it is running round a treadwheel. She has been pumping the organ for weeks. She thinks that it is a game.

      - [[/choice Reach in and lift her out]]
        - [[/treasure @the-kiln]] [[/set verseKiln]]
        - [[/say Cindrel (glad): Out? OUT! Is that flammable? Is THAT?]]
        - [[/if not beaten @the-voluntary]] [[/say Behind the wall, the organ sags by a quarter of a tone.]]
      - [[/choice Leave her running]]

      [[/go The Hymn]]
  - name: 7. The Organ Loft
    text: |
      This is where the Precentor doesn't sleep. Under the bed is [[/show @collection-plate]], which the players open from the map's menu: [[/treasure @collection-plate]].

      - [[/once]] [[/set verseStair]] [[/door Loft Stair reveal]] [[/say A little room with a kettle, a camp bed and a great many crossed-out drafts. The organ is through the west door, and a stair goes down to the south. Nobody will come here.]]
      - [[/else]] [[/say The kettle is still warm.]]
      - [[/go #The loft]]

      ## The loft

      - [[/choice Read the drafts]] [[/once]]
        - [[/say They are all of one letter. It begins "Dear Linnet, I am sorry that I was out", and has never got any further.]] [[/set verseLinnet]] [[/set verseLetter]]
        - [[/say On the back of one are his notes for tonight. "Mind the beacon. If she folds her wings, darkness puts her off. If she shuts her eye, light does. Avoid both."]]
        - [[/go #The loft]]
      - [[/choice Make tea]] [[/once]] [[/say He has only the one cup. You take turns.]] [[/heal 2d6]] [[/go #The loft]]
      - [[/choice Jam one of the organ's stops from behind]] [[/once]] [[/if not beaten @the-voluntary]]
        - [[/say One of its three great stops comes through the wall here. The teaspoon might have been made for it.]] [[/set verseStops +1]] [[/go #The loft]]
      - [[/choice Sleep, and rest your voices (a verse)]] [[/if not ending]]
        - [[/say The bed has never been slept in, and is very good. You wake mended, and in better voice than you have any right to be.]] [[/heal all]] [[/set verseRested]] [[/set verse +1]]
      - [[/choice Move on]]

      [[/go The Hymn]]
  - name: 8. The Great Organ
    text: |
      Acid spoils its wind-up, and lightning deals double damage. Three jammed stops settle it. The loft and Mister Clinker can each see to one beforehand. If you ran the last crater by hand, and they stopped the listener there, press [[/set falseNote]].

      - [[/if beaten @the-voluntary]] [[/go #The hush]]
      - [[/enter @great-organ]]
      - [[/once]]
        - [[/say The organ fills the end of the cathedral, from the lava to the roof. Its keys go up and down by themselves. The way on is between its feet.]]
        - [[/say Three great stops are labelled BRINE, PRISM and MIRROR, and your stolen chimes are wired in among them. With all three jammed, it would have nothing to say.]]
        - [[/say Its bellows are old leather. A bucket of pipe cleaner has been left much too near them, and is eating the floor.]]
      - [[/else]] [[/say The organ looks down its pipes at you.]]

      [[/if verseMole]] [[/once]] [[/say One stop is already missing. From under the pedals comes the sound of a mole of good family, chewing.]]

      - [[/choice Take back the chimes (costs a verse)]] [[/set verse +1]]
        - [[/fight @the-voluntary]]
          - [[/round each]] [[/set verseJammed off]] [[/pips verseStops 3]]{Stops jammed}
          - [[/round 1]] [[/if verseKiln]] [[/once]] [[/say It reaches for its fire, and its fire is in your pocket. A whole rank of pipes falls in.]] [[/damage 50 to Great Organ]]
          - [[/round 1]] [[/if falseNote]] [[/once]] [[/say It comes to the note that you kept from the listener, and has to guess. It guesses wrong, and splits from top to bottom.]] [[/damage 30 to Great Organ]]
          - [[/choice Climb up and jam a stop]] [[/if not verseJammed]]
            - [[/check dex]]
              - [[/pass]] [[/set verseStops +1]] [[/set verseJammed]]
                - [[/if verseStops >= 3]] [[/say The last stop goes home. The organ wheezes, thinks about it, and sits down.]] [[/settle @the-voluntary]]{Stopped}
                - [[/else]] [[/say A note drops out of the hymn. The organ shakes you off, and guards the other stops until the next round.]]
              - [[/fail]] [[/say You put your hand over a pipe just as it speaks.]] [[/damage 1d4 fire]]
          - [[/choice Slop acid on its bellows]] [[/damage 1d4 acid to Great Organ]]
      - [[/choice Back away between bars]] [[/exit]] [[/go The Hymn]]

      [[/go #The hush]]

      ## The hush

      - [[/exit]]
      - [[/once]]
        - [[/door Rim Door open]] [[/door Chancel Door open]]
        - [[/say Out of the wreck come your chimes, and the Choir's careful copy of the third. A sword has been holding the lid up. You take that too.]]
        - [[/say You try them. The Prism Chime is high. The Mirror Chime is in the middle. The Brine Chime is low.]]
        - [[/quest @stop-the-last-verse: 2]]
        - [[/say The Choir falters, and finds its place again. One voice, up the north stair, has never stopped. There will be two hard things up there, one after the other.]]
      - [[/else]] [[/say The organ lies where it sat. The north stair goes up to the rim.]]
      - [[/go The Hymn]]
  - name: 9. The Rim
    text: |
      There are two fights here, and the lullaby can end each: Prism, Mirror, Brine, at one note a round. He needs it once, and she twice. If he has been shown the song sheet, he rings every low note himself.

      `verseHope` is the bonus to ring: 4, 2, 1 or 0 by the verse, and 1 for the loft's bed. Against her it gains 1 if the Choir has taken up the tune, 2 from a spared Glass Regent and 1 from the comet wyrm.

      - [[/if ending]] [[/say There is a fine view from here, and all of it is still there.]] [[/end]]
      - [[/picture crater]]
      - [[/if beaten @the-amen]] [[/go #She comes]]
      - [[/enter @the-precentor]]
      - [[/once]]
        - [[/music off]]
        - [[/say The stair comes out on the lip of the volcano, under a star with an eye in it. Beside a great shuttered beacon, a small man in a tall hat is conducting nobody. He turns the page, and sees that it is the last.]]
        - [[/if verse <= 2]] [[/say @the-precentor (startled): Oh. You're early. She is still a long way up. I shall have to leave out the repeats.]]
        - [[/say @the-precentor: You needn't be frightened. That is rather the point. And thank you for the notes. We could never have got them without you.]]
      - [[/else]] [[/say @the-precentor: There you are. I have been holding this note for you.]]
      - [[/go #The Precentor]]

      ## The Precentor

      - [[/choice Ask him why]] [[/once]] [[/say @the-precentor]] [[/go #The Precentor]]
      - [[/choice Tell him how his letter ends]] [[/if verseLetter]] [[/once]]
        - [[/say You say that she wouldn't have minded his being out. She would have wanted to know if he got the paper.]]
        - [[/say @the-precentor (sad): I did. Two quires. It is what I wrote this on.]] [[/go #The Precentor]]
      - [[/choice Show him the song sheet]] [[/if have Child's Song Sheet and not verseSheet]] [[/set verseSheet]]
        - [[/say @the-precentor (startled): She always made her tails the wrong way round. Where did you... no. No, I can't stop now. My arm won't. But if somebody were to begin it...]]
        - [[/go #The Precentor]]
      - [[/choice Stop him]] [[/go #The Amen]]
      - [[/choice Go back down for a moment]] [[/exit]] [[/picture]] [[/music]] [[/end]]

      ## The Amen

      [[/set verseNotes 0]] [[/set verseHope 0]] [[/exit]] [[/music boss]]

      - [[/if verse < 5]] [[/set verseHope +1]]
      - [[/if verse < 4]] [[/set verseHope +1]]
      - [[/if verse < 3]] [[/set verseHope +2]]
      - [[/if verseRested]] [[/set verseHope +1]]

      > You can knock him down, or you can give him a better tune. High, middle, low, and one note to a round. A lullaby can't be hurried.

      - [[/fight @the-amen]]
        - [[/round each]] [[/set verseRung off]] [[/pips verseNotes 3]]{Lullaby}
        - [[/choice Ring the Brine Chime]] [[/if not verseRung]]
          - [[/if verseNotes = 2]] [[/go #A note for him]]
          - [[/else]] [[/go #A wrong note for him]]
        - [[/choice Ring the Prism Chime]] [[/if not verseRung]]
          - [[/if verseNotes = 0]] [[/go #A note for him]]
          - [[/else]] [[/go #A wrong note for him]]
        - [[/choice Ring the Mirror Chime]] [[/if not verseRung]]
          - [[/if verseNotes = 1]] [[/go #A note for him]]
          - [[/else]] [[/go #A wrong note for him]]

      [[/go #She comes]]

      ## A wrong note for him

      [[/say @the-precentor (angry): No, no, no. If you must, it goes high, middle, low. From the top.]] [[/set verseNotes 0]]

      ## A note for him

      - [[/check cha +@verseHope]]
        - [[/fail]] [[/say It was the right chime, but the hymn rolls over it. Try it again.]] [[/end]]
      - [[/set verseNotes +1]] [[/set verseRung]]
      - [[/if verseNotes = 1]] [[/say The high note goes up like a lark. His baton misses a beat.]] [[/end]]
      - [[/if verseNotes = 2]]
        - [[/say The middle note joins it. His lips are moving, and not to the hymn.]]
        - [[/if not verseSheet]] [[/end]]
        - [[/say @the-precentor (sad): No. It goes slower than that. Here. Give it to me.]] [[/set verseNotes 3]]
      - [[/say The low note sounds, and he puts down the baton. Below, by ones and twos, three hundred people remember how it goes.]]
      - [[/set verseChoir]] [[/settle @the-amen]]{He lays down the baton}

      ## She comes

      - [[/if beaten @the-mother-of-meteors]] [[/go #Afterwards]]
      - [[/once]]
        - [[/music off]]
        - [[/if not verseChoir]]
          - [[/say He sits down among his pages, with his hat over one eye, and whispers the last word of the verse.]]
          - [[/if singers is friends]] [[/say Far below, two bad tenors start on a lullaby. It spreads.]] [[/set verseChoir]]
        - [[/else]] [[/say @the-precentor (startled): Oh, no. I've stopped, and she hasn't. She heard her children. What have I done?]]
        - [[/title The Broodstar | She has come for her children]]
        - [[/say She comes down through the clouds with her wings spread from coast to coast. She has been counting for years, and she always comes up short.]]
        - [[/say The lullaby will have to go twice through, and you will have to stand there while it does. Or you can hurt her until she leaves. If you mean to sing, mind how hard you hit.]]
      - [[/else]] [[/say She hangs over the mountain, counting.]]
      - [[/go #The last choice]]

      ## The last choice

      - [[/choice Show Ossery the song sheet]] [[/if have Child's Song Sheet and not verseSheet]] [[/set verseSheet]]
        - [[/say @the-precentor (sad): She always made her tails the wrong way round. Let me take the low one. Please. I always took the low one.]] [[/go #The last choice]]
      - [[/choice Ask Ossery what she fears]] [[/once]]
        - [[/say @the-precentor: Use the beacon. Shutter it when she folds her wings. Shine it at her when she shuts her eye. Otherwise she lets go of everything at once.]] [[/go #The last choice]]
      - [[/choice Face her]] [[/go #The Broodstar]]
      - [[/choice Shelter on the stair]] [[/picture]] [[/music]] [[/end]]

      ## The Broodstar

      [[/set verseNotes 0]] [[/set verseHope 0]] [[/music boss]]

      - [[/if verse < 5]] [[/set verseHope +1]]
      - [[/if verse < 4]] [[/set verseHope +1]]
      - [[/if verse < 3]] [[/set verseHope +2]]
      - [[/if verseRested]] [[/set verseHope +1]]
      - [[/if verseChoir]] [[/set verseHope +1]]
      - [[/fight @the-mother-of-meteors]]
        - [[/round each]] [[/set verseRung off]] [[/pips verseNotes 6]]{Lullaby}
        - [[/round 1]]
          - [[/if pyre is spared]] [[/say The hymn has woken something at Emberwick. It flaps over the rim, all neck and elbows, with snow on its eggshell. She can't bring herself to aim near it.]] [[/afflict blinded for 2 rounds to Broodstar]]
          - [[/if pyre is slain]] [[/say She calls toward the ridge above Emberwick, and waits. Snow falls on it.]]
        - [[/round 2]]
          - [[/if mirror is spared]] [[/say Every scrap of black glass on the mountain lights up. The queen has sent her court, and they hold each note for you. The chimes ring more easily.]] [[/set verseHope +2]]
          - [[/if mirror is slain]] [[/say She calls toward the glass plain. It used to have an echo.]]
        - [[/round 3]]
          - [[/if brine is spared]] [[/say Far out at sea, something rears up and wags. A minute later comes the rain, warm and salt, and it closes your wounds.]] [[/heal 2d6 to everyone]]
          - [[/if brine is slain]] [[/say She calls toward the sea, one low note. The sea goes in and out.]]
        - [[/round 4]]
          - [[/if prism is spared]] [[/say Wings like a cathedral window open between you and her. She has never seen anything so lovely, and it is hers. She forgets what she was doing.]] [[/stun Broodstar]]
          - [[/if prism is slain]] [[/say She calls toward the wood, one high note. The colours are all there. Nothing flies up out of them.]]
        - [[/round 3]] [[/if wyrm]]
          - [[/say The comet wyrm: EXCUSE ME. I WAS PROMISED THE WAY UP. IS THIS... OH. MOTHER.]]
          - [[/say A mile of fire hangs back over the desert, suddenly shy, and hums along. It helps.]] [[/set verseHope +1]]
        - [[/choice Ring the Brine Chime]] [[/if not verseRung]]
          - [[/if verseNotes = 2 or verseNotes = 5]] [[/go #A note for her]]
          - [[/else]] [[/go #A wrong note for her]]
        - [[/choice Ring the Prism Chime]] [[/if not verseRung]]
          - [[/if verseNotes = 0 or verseNotes = 3]] [[/go #A note for her]]
          - [[/else]] [[/go #A wrong note for her]]
        - [[/choice Ring the Mirror Chime]] [[/if not verseRung]]
          - [[/if verseNotes = 1 or verseNotes = 4]] [[/go #A note for her]]
          - [[/else]] [[/go #A wrong note for her]]
        - [[/choice Shutter the beacon]] [[/say The mountain goes dark.]] [[/damage 1 shadow to Broodstar]]
        - [[/choice Shine the beacon at her]] [[/say The beam swings up, and finds her eye.]] [[/damage 1 radiance to Broodstar]]
        - [[/choice Mention the worst possible moment]] [[/if verseRope]] [[/once]] [[/set verseSwung]]
          - [[/say Jessamy Crake comes out of the smoke on the end of a bell rope, boots first, wearing the Precentor's hat.]]
          - [[/say @jessamy (glad): Madam! Over here! I once stole one of your eggs, and it was rubbish!]] [[/stun Broodstar]]

      [[/go #Afterwards]]

      ## A wrong note for her

      [[/say Out of order, it is a child crying. She flinches, and sparks rain down. Prism, Mirror, Brine, and round again.]] [[/damage 1d4 fire to everyone]]

      ## A note for her

      - [[/check cha +@verseHope]]
        - [[/fail]] [[/say It was the right chime, but your hand shook. Try it again.]] [[/end]]
      - [[/set verseNotes +1]] [[/set verseRung]]
      - [[/if verseNotes = 1]] [[/say High. It is a very small sound, for the size of the sky. The eye moves.]]
      - [[/if verseNotes = 2]] [[/say Middle. She has stopped counting.]]
      - [[/if verseNotes = 4]] [[/say High, again. The small lights around her settle, one by one.]]
      - [[/if verseNotes = 5]] [[/say Middle. The eyelid is coming down, like evening.]]
      - [[/if verseSheet and (verseNotes = 2 or verseNotes = 5)]] [[/say Ossery is ready with the Brine Chime. He takes it slowly, as he used to.]] [[/set verseNotes +1]]
      - [[/if verseNotes = 3]] [[/say Low. She knows this. She sang it herself, to a clutch of eggs, a long way from here. Once more, from the top.]]
      - [[/if verseNotes >= 6]] [[/say Low. It goes on for a long time, and nobody breathes until it has finished.]] [[/set verseAsleep]] [[/settle @the-mother-of-meteors]]{Sung to sleep}

      ## Afterwards

      - [[/if not verseAsleep]] [[/go Starfall]]
      - [[/if spared >= 3]] [[/go The Feast]]
      - [[/go Dawn]]
  - name: Ossery
    text: |
      - [[/if ending and verseSheet]] [[/say @the-precentor: They have asked me to teach the children at Emberwick. I said that I only know the one song. They said that so did the children.]] [[/end]]
      - [[/if ending]] [[/say @the-precentor (sad): I am going to go and look at the place. I never have, you know. They tell me that there are foxgloves.]] [[/end]]

      [[/say @the-precentor (sad): Four hundred and six. I knew what each of them sang. I was out, buying music paper. It isn't the dying that is unbearable, you know. It is the being left.]]

      [[/say @the-precentor: When she comes down, it will be everyone, all at once. Nobody will have to go and look at the place.]]
  - name: The Feast
    text: |
      She was sung to sleep, and at least three of the four were spared.

      [[/set ending feast]] [[/music ending]]

      > The eye closes. It opens once more, and it is looking past you. They are coming from all over Crater Country, everything that you let live, and a mile of fire is climbing out of the desert to meet them.

      > She counts. She counts again, for the pleasure of it. Then she tucks her head under her wing and drifts up, fast asleep, and one feather comes down.

      > Nobody in the Choir knows what to do next. They hadn't made plans. Somebody says that there is a town down the road with a very good well, and that it might run to supper.

      [[/ending feast | Emberwick laid three hundred extra places. It was everyone, all at once, and nobody was left out.]]

      [[/go Morning]]
  - name: Dawn
    text: |
      She was sung to sleep, with fewer than three spared.

      [[/set ending dawn]] [[/music ending]]

      > The eye closes. It opens once more, and goes slowly over the ridge, and the sea, and the wood. It stops at the quiet places. You know what is in them, and you make yourselves look too.

      > Then a long streak of fire climbs out of the desert. She counts. It isn't all of them. It is enough to sleep on. She drifts up with her head under her wing, and one feather comes down.

      > You walk all night, and stop on a hill, because something odd is happening in the east. It is only the usual thing.

      [[/ending dawn | The sun came up on Friday. The craters filled with rain, and in time people forgot that they had not always been lakes.]]

      [[/go Morning]]
  - name: Starfall
    text: |
      She was driven off by force.

      [[/set ending starfall]] [[/music ending]]

      > She isn't dying. You couldn't do that. She has only understood that she isn't wanted. One feather comes down.

      - [[/if spared >= 1]] [[/say Somewhere below, something that you spared is calling to her. She doesn't dare come any nearer.]]

      > The eye finds one long streak of fire climbing out of the desert. One. She folds her wings around it, and turns away from a world that has been so hard on eggs.

      > She weeps as she goes. It is too high up to hurt anyone.

      [[/ending starfall | The world was saved. Every year on that night the stars fall, and people put lanterns on the water, for their own lost and for hers.]]

      [[/go Morning]]
  - name: Morning
    text: |
      [[/picture emberwick]] [[/music ending]] [[/title Morning | Emberwick, some days later]]

      > The star is small again. The Choir has come down the mountain in ones and twos, with their hoods back, asking the way to places that are still there. Everyone you know seems to be at the well.

      [[/quest @stop-the-last-verse: done]]

      - [[/if ending is feast]] [[/say Odile Tallow (glad): Five hundred and nine to supper, and forty spoons. I have stopped counting. It's rather restful.]]
      - [[/else]] [[/say Odile Tallow: Sixty roofs, and sixty still on. I have been round twice. Thank you.]]
      - [[/if ending is starfall]] [[/say @doctor-azimuth (sad): She is going away at a great rate. You did what would work. I still look for her, about four in the morning.]]
      - [[/else]] [[/say @doctor-azimuth (glad): I have put her on the chart. I thought that she would like to be expected. And then I slept for nineteen hours.]]
      - [[/if wyrm]] [[/say @doctor-azimuth: She has a comet now. It spelled something last night, very large. I think it was THANK YOU FOR THE DIRECTIONS.]]
      - [[/if pim]] [[/say Pim: Were the stairs where I said? I knew they were. I'm doing the sky next. I'll need more chalk.]]
      - [[/if singers is friends]] [[/say Sister Tinder (glad): We're opening a tea shop. Flue wanted to have singing, and I have been very firm.]]
      - [[/else]] [[/say Brother Flue: We've brought the chisels back. I don't suppose that there's anything on the empties?]]
      - [[/if verseMole]] [[/say Mister Clinker: I have an organ in the parlour now. There is no room for the parlour. You may call on Sundays.]]
      - [[/else]] [[/if clinker is robbed]] [[/say Mister Clinker (angry): Saved the world, I hear. With whose horseshoes?]]
      - [[/if pyre is spared]] [[/say Granny Sloe: No, dear, it flew home by itself, and went straight back to sleep. I've put a blanket on the ridge. It's the thought that counts.]]
      - [[/if brine is spared]] [[/say Maud Heronshaw: Your serpent follows the ferry. I ring, it wags, and we're across in half the time.]]
      - [[/if brine is slain]] [[/say Maud Heronshaw: We have our fields back. It's very quiet at night, with no bell. I thought I'd like that more.]]
      - [[/if prism is spared]] [[/say Old Mossop: It goes over every evening, and turns my beard green. I have got up twice to look. It is ruining me.]]
      - [[/if prism is slain]] [[/say Old Mossop: The colours are back. They lie very still. I did say that either would be restful.]]
      - [[/if mirror is spared]] [[/say In the bucket, your reflection has been given a medal by somebody. It is trying not to show off.]]
      - [[/if mirror is slain]] [[/say In the bucket, your reflection is wearing a black armband. It doesn't bring the matter up.]]
      - [[/if verseSwung]] [[/say @jessamy (glad): I'm telling it with more of me in it, naturally. You come out of it quite well. I stayed to the end, you know. So that's what they're like.]]
      - [[/else]]
        - [[/if verseRope]] [[/say @jessamy: I was on that bell rope for two hours. Do you mean to tell me that there wasn't a worst moment?]]
        - [[/else]]
          - [[/if verseBird]] [[/say @jessamy: I'm telling it with more of me in it, naturally. You are in it too, near the end.]]
          - [[/else]] [[/say @jessamy (angry): An alto let me out. On Saturday. I shall be telling this story a great deal, and you will not care for your part.]] [[/if quest @a-bird-in-a-cage active]] [[/quest @a-bird-in-a-cage: failed]]

      > A small man is standing a little apart, with no hat.

      [[/say @the-precentor]]

      > Somebody winds up the bucket. The water is cold. They all look at you, as if you might know what happens next.

      - [[/choice Say that there is more country to see]] [[/say There is. Some of it has giants in. You start looking for your boots.]]
      - [[/choice Say that you might stay for breakfast]] [[/say It is eggs. There is a short silence, and then somebody goes to make toast.]]

      [[/credits]]

      > Crater Country is yours now. The roads are open, and any errand that you left is still waiting. Thank you for playing.

      [[/travel @emberwick]]

      The side quests of chapter 2 are still open, the bestiary has giants that nobody has met, and the **Long campaign** rule set goes on past level 3.
