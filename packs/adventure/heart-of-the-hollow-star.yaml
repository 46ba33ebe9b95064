name: Heart of the Hollow Star
chapter: 1
brings: [emberwick, the-hollow-star, the-three-red-circles]
pages:
  - name: Running the adventure
    text: |
      The first of six chapters, for four to six new heroes. Press **Play** at the top of this page, and it runs itself. To take over, press **Stop** in the **Story window**: every button also works by hand. Plain paragraphs like this one are yours, and the players never see them.

      The Hollow Star is a meteor with an egg in it. A nexus of winter kept the egg frozen until the Ashen Choir chiselled it out, nine days ago. Now the @[pyre-hatchling] is awake, and its heat is boiling Emberwick's spring. The Choir is hoping for heroes, and has left a chart where they will find it.

      One good hit fells a new hero, so every danger is shown first and has a way round. Ice is the key to the last rooms.

      [[/picture starfall]] [[/music ending]]

      > One night, the sky fell. It came down in pieces, some as small as plums and some as large as hills, and by morning there was a good deal less kingdom.

      [[/picture crater]]

      > People climbed out, counted each other, and named what was left Crater Country. The stones cooled. Grass grew on some of them. Everyone agreed that at least it was over.

      [[/picture plains]] [[/music travel]]

      > That was eleven years ago. You have been walking since spring, in search of work, and the road has one town left on it.

      [[/title Chapter 1 | Heart of the Hollow Star]]

      [[/picture]] [[/music]] [[/go Emberwick]]
  - name: Emberwick
    text: |
      This page plays on every arrival in Emberwick, for the whole campaign.

      - [[/if quest @the-star-chart active or quest @the-star-chart done]] [[/set chart]]
      - [[/if chart]] [[/go #Home again]]
      - [[/if beaten @the-cradle or quest @cool-the-well done]] [[/go #With the star cold]]
      - [[/if not quest @cool-the-well active]] [[/go #The well]]
      - [[/if pimFound and not pim]]
        - [[/say Pim comes in at the gate just behind you, counting her paces. A man drops a ladder and runs the whole length of the street.]]
        - [[/say @odile-tallow (glad): Two hundred and nine! Oh, that's better. Now there is only the well.]]
        - [[/set pim]] [[/quest @the-lamplighters-girl: done]] [[/end]]

      > The well is still steaming. The inn has beds for the bruised, the temple sees to anything worse, and the star will keep until you are ready.

      ## The well

      > Emberwick has sixty roofs and a lamp in every window. The bucket comes up from the town well steaming. Yesterday it was warm; today the baker is boiling eggs in it.

      [[/enter @odile-tallow]]

      [[/say @odile-tallow: Strangers. Armed. Not, by the look of you, paid lately. Good. I'm Odile Tallow, the reeve. Do you see that black dome on the ridge?]]

      [[/say @odile-tallow: That's the Hollow Star. It has worn snow every summer since it fell. Nine days ago the snow went, and our spring runs right underneath.]]

      [[/say @odile-tallow (sad): A hundred in gold if you cool it down. And Pim, the lamplighter's girl, went up to look two days ago. Fifty more if you bring her home.]]

      > She waits. Pick an answer. If there are several of you, it is the answer that most of you pick.

      [[/go #The reeve's offer]]

      ## The reeve's offer

      - [[/choice Is it dangerous?]] [[/once]]
        - [[/say @odile-tallow: Three went up to find out, and two came down. Whatever you meet, try talking to it first. Or feeding it. It's cheaper than the temple.]]
        - [[/go #The reeve's offer]]
      - [[/choice What happened nine days ago?]] [[/once]]
        - [[/say @odile-tallow: Some singers in grey went up with a picnic. It clanked. Ask Hob at the inn, he had them for a month.]]
        - [[/go #The reeve's offer]]
      - [[/choice Could you make it two hundred?]] [[/once]]
        - [[/say @odile-tallow (angry): I could make it ninety.]]
        - [[/go #The reeve's offer]]
      - [[/choice We'll go]]

      [[/quest @cool-the-well]] [[/quest @the-lamplighters-girl]] [[/show @hollow-star]]

      [[/say @odile-tallow (glad): Thank you. Take a torch and a ration each, and some ice. Dunstan's shop has Frost crystals, if you can bear the price.]]

      [[/say @odile-tallow: And talk to people before you go. Granny Sloe has something for you, and Hob knows everything, some of it true.]]

      [[/exit]]

      > The town is yours. Choose a person to talk to, or a door to go in at. When you are ready, leave town. The Hollow Star is on your map now, a short climb from the gate.

      ## With the star cold

      - [[/if not pimFound and not quest @the-lamplighters-girl done]] [[/once]]
        - [[/say The reeve meets you outside the gate. She counts you, and then she looks behind you.]]
        - [[/say @odile-tallow (sad): The steam has stopped, and I'll ring the bell for that by and by. But where is Pim?]]
        - [[/choice We'll go back for her]]
          - [[/say @odile-tallow: Look for chalk. She has never passed a wall without telling it which way is north.]] [[/end]]
        - [[/choice We couldn't find her]]

      [[/go Back to town]]

      ## Home again

      - [[/if ending]] [[/say Emberwick has lit every lamp, as it does for you these days. The well is cold. Nobody is looking at the sky.]]
      - [[/if not ending and craters >= 3]] [[/say Nobody in Emberwick needs a lamp now, with that star overhead. The lamplighter goes round all the same.]]
      - [[/if not ending and craters < 3 and betrayed]] [[/say There is a new bar on Emberwick's gate, and somebody has been told to stop humming.]]
      - [[/if not ending and not betrayed and craters > 0 and craters < 3]] [[/say The news has reached Emberwick ahead of you, and has grown on the way. Some children are playing at being you.]]
      - [[/if not ending and not betrayed and not craters]] [[/say There is snow on the ridge and a queue at the well. Emberwick smells of candles again.]]

      [[/chapter 2]]
  - name: The climb
    text: |
      This page plays on every arrival at the Hollow Star. Each number on its map has a page here.

      - [[/if beaten @the-cradle]] [[/say The star has its snow back, and looks the better for it.]]
      - [[/else]]
        - [[/once]] [[/say The path climbs through dead bracken. Close to, the star is as big as a hill and as smooth as an egg. The ground is warm through your boots.]]
        - [[/else]] [[/say Up through the bracken again. The ground is warmer than it was.]]

      [[/scene @the-hollow-star]]
  - name: 1. The Breach
    text: |
      Nothing attacks here. The thud is the hatchling's heart.

      - [[/once]]
        - [[/say Steps have been hacked into a crack in the star. Inside, the walls are black glass, rippled like a frozen pond, and they sweat.]]
        - [[/if not beaten @the-cradle]] [[/say From far away comes a slow double thud that you feel in your teeth.]]
        - [[/say A lamplighter's pole leans by the steps. There is chalk on the wall, and somebody has dropped a pack.]]
      - [[/else]] [[/say Daylight. From these steps you can always set out for town.]]

      [[/go #Looking round]]

      ## Looking round

      - [[/if starPack and starChalk and starPole]] [[/go #The tunnels]]
      - [[/choice Open the pack]] [[/if not starPack]] [[/set starPack]]
        - [[/treasure 2 torches, 3 rations, rope]]
        - [[/say It is grey, and smells of incense. What you find goes into the party's stash, under Items in the party menu.]]
        - [[/say Torches and rations work from there. A potion, a weapon or a crystal is no use until a hero takes it out.]]
        - [[/go #Looking round]]
      - [[/choice Read the chalk]] [[/if not starChalk]] [[/set starChalk]]
        - [[/say Small arrows, each signed P. The one that points north says MOLE (NICE). The one that points east says JELLY (NOT).]]
        - [[/go #Looking round]]
      - [[/choice Take the lamplighter's pole]] [[/if not starPole]]
        - [[/set starPole]] [[/say It is twelve feet long, with a hook on the end. Somebody will have to carry it round all the corners.]]
        - [[/go #Looking round]]
      - [[/choice Move on]]

      [[/go #The tunnels]]

      ## The tunnels

      - [[/once]] [[/say One tunnel runs north and another east. Choose a way, and your map will draw itself. Listening and searching take time, and time burns torches and brings company.]]
  - name: 2. The Jelly Cellar
    text: |
      This is the place to learn a fight. The brass key inside the @[slime]{slimes} opens room 6.

      - [[/if beaten @cellar-jellies]] [[/go #The sandal]]
      - [[/once]] [[/say The floor of this cave is so clean that it squeaks. Green heaps are jostling over a sandal beside a warm puddle. Something brass is floating in one of them.]]

      [[/enter @slime]]

      > The jellies stop, wobble, and lean toward you. Or rather, toward the bag with the food in it.

      - [[/choice Throw them your lunch]] [[/pay 3 rations]]
        - [[/say They fall on it. To make room, they bring up everything that they have eaten since spring.]]
        - [[/settle @cellar-jellies]]{Fed} [[/go #The sandal]]
      - [[/choice Lure them into the puddle]] [[/pay 1 ration]]
        - [[/check dex +2]]
          - [[/pass]]
            - [[/say The ration lands in the middle. They follow it in, find the water lovely, and go runny. You pick over what sinks.]]
            - [[/settle @cellar-jellies]]{Given a bath} [[/go #The sandal]]
          - [[/fail]] [[/say It lands on your own foot. They have all seen where it went.]] [[/go #The fight]]
      - [[/choice Attack]] [[/go #The fight]]
      - [[/choice Keep to the wall, and leave them be]] [[/exit]] [[/say They follow at the speed of spilt jam. There are tunnels west and north, and a door to the east.]]

      ## The fight

      - [[/fight @cellar-jellies]]
        - [[/round 1]] [[/say Each of you acts in turn. Swords must go into the melee, where jellies can reach. Bows and spells can stay out of it. One good hit may fell you, and there is no shame in running.]]
        - [[/choice Drop a ration]] [[/once]] [[/pay 1 ration]] [[/stun Slime]] [[/say Lunch comes first.]]
        - [[/won]] [[/go #The sandal]]

      ## The sandal

      - [[/exit]]
      - [[/once]] [[/say You have a brass key, and it is very clean. A tunnel runs north, toward some whistling. There is a door to the east.]]
      - [[/else]] [[/say The cellar floor squeaks.]]
      - [[/if not starSandal]]
        - [[/say The sandal lies in the middle of the floor. It is a left one, much mended.]]
        - [[/choice Take the sandal]] [[/set starSandal]] [[/say You can't think why.]]
        - [[/choice Leave it]]
  - name: 3. The Mole's Parlour
    text: |
      Mister Clinker, a @[lodestone-mole], fights only if he is robbed. Scrap iron comes from Dunstan Brack, and from the chest in room 5.

      - [[/once]]
        - [[/say Horseshoes, hinges and half a plough are arranged here with obvious pride. There are doors to the north and east.]]
        - [[/say The largest heap turns round and puts on a pair of spectacles with no glass in them. Your belt buckle tugs gently in its direction.]]

      [[/go Mister Clinker]]
  - name: 4. The Whistling Gallery
    text: |
      The crystals are steam vents, and the rustling is @[cave-bat]{cave bats}. The chest is [[/treasure @prospectors-chest]]. The sandal from room 2 belongs to the bones.

      - [[/once]]
        - [[/say A long hall runs north between two rows of crystals, each pierced with holes like a flute. The whistling rises, and steam slams across the hall. Then it falls again.]]
        - [[/say At the far end a chest glitters with frost, under a ceiling that rustles. This end is safe, and has all the ways out. Some bones are sitting by the wall.]]
      - [[/else]] [[/say The gallery whistles to itself.]]

      [[/go #The near end]]

      ## The near end

      - [[/if galleryPassed and beaten @gallery-bats and galleryBones and (galleryFeather or not starSandal)]] [[/end]]
      - [[/choice Study the steam]] [[/if not galleryCrawl and not galleryPassed]]
        - [[/say You watch it come and go. The scorch marks on the walls all stop at the height of your belt.]]
        - [[/set galleryCrawl]] [[/go #The near end]]
      - [[/choice Crawl to the chest]] [[/if galleryCrawl and not galleryPassed]]
        - [[/say It isn't how they do it in songs. The steam goes over your backs, and presses your cloaks.]] [[/go #The far end]]
      - [[/choice Run for the chest between blasts]] [[/if not galleryPassed]]
        - [[/check dex]]
          - [[/pass]] [[/say You count the whistle, and go. The others copy you, and everybody arrives only damp.]]
          - [[/fail]] [[/damage 1d3 fire]] [[/say That was the wrong moment. The rest of you take the other one.]]
        - [[/go #The far end]]
      - [[/choice Go up under the bats again]] [[/if galleryPassed and not beaten @gallery-bats]] [[/go #The far end]]
      - [[/choice Look at the bones]] [[/if not galleryBones]] [[/set galleryBones]]
        - [[/say A prospector, long dead, and quite comfortable. He has a pick, a hat and one sandal. He seems to have been reaching for his other foot.]]
        - [[/go #The near end]]
      - [[/choice Give the bones their sandal]] [[/if galleryBones and starSandal and not galleryFeather]] [[/set galleryFeather]]
        - [[/say You lift his left foot to buckle it on. Tucked into what remains of the sock is a golden feather. It strains gently, like a dog that has heard the gate.]]
        - [[/treasure homing feather]]
        - [[/say It will fetch back one friend from death. He looks as if he would like somebody to get the good of it.]]
        - [[/go #The near end]]
      - [[/choice Move on]]

      ## The far end

      - [[/set galleryPassed]]
      - [[/if beaten @gallery-bats]] [[/treasure @prospectors-chest]] [[/go #The near end]]

      > The ceiling is bats. Wherever light touches them, they stir, and show their teeth.

      - [[/choice Hide the light, and go by touch]]
        - [[/time 1 turn]] [[/say It is slow work, and somebody finds out what is on the floor under bats. But the ceiling goes back to sleep.]]
      - [[/choice Tiptoe]]
        - [[/skill stealth]]
          - [[/fail]] [[/say Somebody says "Shh", much too loudly.]] [[/go #The bats]]
      - [[/choice Hook the chest with the pole]] [[/if starPole]] [[/say The chest slides to you over the glass. Not one bat opens an eye.]]
      - [[/choice Wave a light at them]] [[/go #The bats]]
      - [[/choice Go back]] [[/go #The near end]]

      [[/settle @gallery-bats]]{Left asleep} [[/treasure @prospectors-chest]] [[/go #The near end]]

      ## The bats

      - [[/fight @gallery-bats]]
        - [[/round 1]] [[/say Only missiles and spells can reach a bat until it swoops. Anyone else may as well defend.]]
        - [[/won]] [[/treasure @prospectors-chest]] [[/go #The near end]]
  - name: 5. The Choir's Camp
    text: |
      Brother Flue and Sister Tinder are @[ash-acolyte]{ash acolytes}, and more frightened than they admit. Their chest is [[/treasure @singers-chest]]. The east door yields to the brass key from room 2.

      - [[/if beaten @the-choirs-camp]] [[/go #Afterwards]]
      - [[/once]]
        - [[/say Bedrolls surround a banner that has clearly been borrowed. Two figures in grey are practising a lullaby while they bandage each other's hands. Rats with glowing tails are keeping the kettle hot.]]
      - [[/enter @ash-acolyte]]
      - [[/if singersCross]] [[/say Brother Flue: It's them again! Get behind me, Sister. No, on second thoughts.]]
      - [[/else]] [[/say Brother Flue: Halt, in the name of the Ashen Choir! Please. We aren't supposed to have visitors.]]

      [[/go #The kettle]]

      ## The kettle

      - [[/choice Ask about their hands]] [[/once]]
        - [[/say Sister Tinder: Three weeks of chiselling, and then the egg got hot. We've had nothing but tea since Tuesday. Not that we're complaining. It's forbidden.]]
        - [[/set singersHungry]] [[/go #The kettle]]
      - [[/choice Share your food]] [[/if singersHungry]] [[/pay 2 rations]]
        - [[/say They say a very short grace.]] [[/go #Tea]]
      - [[/choice Dress their burns properly]] [[/if party has white mage or party has red mage]]
        - [[/say You take off the bandages, which turn out to be socks, and begin again. Brother Flue cries a little.]] [[/go #Tea]]
      - [[/choice Claim to be pilgrims]] [[/once]] [[/if not singersCross]]
        - [[/check cha +2]]
          - [[/pass]] [[/say Brother Flue: Pilgrims! Then you're the relief! You aren't? Well, sit down anyway.]] [[/go #Tea]]
          - [[/fail]] [[/say Sister Tinder: Pilgrims know the words. You were just going "hmm".]] [[/go #The kettle]]
      - [[/choice Attack]] [[/go #The fight]]
      - [[/choice Say that you are only passing]] [[/say They look at each other, and decide not to have seen you.]] [[/go #The east door]]

      ## The fight

      - [[/set singersCross]]
      - [[/fight @the-choirs-camp]]
        - [[/choice Tell them to go home]] [[/once]] [[/check cha]]
          - [[/pass]] [[/say Sister Tinder: Are we allowed? Flue, they say we're allowed!]] [[/settle]]{Sent home}
          - [[/fail]] [[/say Brother Flue: We haven't got one. That's why we joined.]]
        - [[/won]] [[/go #Afterwards]]

      ## Tea

      [[/set singers friends]] [[/settle @the-choirs-camp]]{Given tea}

      [[/say Brother Flue: There was a cold stone in the egg, and the cantor had us chip it out. He put it in the cave behind the nest. Then he went to bless the baby, and only his hat came back.]]

      [[/say Sister Tinder: Put the stone to its heart, and I think it would sleep again. It goes quiet for our lullaby, too. Here, you take the low part.]]

      > It has only three notes. By the second cup you know it.

      [[/say Brother Flue: Have whatever is in our chest. Mind the wire in the offering room. And one of the chests in there isn't ours, but we forget which.]]

      [[/set offeringWarned]] [[/go #The east door]]

      ## Afterwards

      - [[/exit]]
      - [[/if singers is not friends and offeringWarned]] [[/say The camp is empty, and the tea is stewed.]]
      - [[/if singers is friends and not beaten @the-cradle]] [[/say Sister Tinder: Still alive! Oh, well done. The nest is north, over the water.]]
      - [[/if singers is friends and beaten @the-cradle]] [[/say Brother Flue: It's stopped. I suppose we had better go and tell somebody. We shan't mention you, except in our prayers.]]
      - [[/if singers is not friends]] [[/once]]
        - [[/say The kettle goes off the boil. Beside it is a list of jobs. "Chip cold stone out of egg. Put it behind nest. NEVER let it touch the baby. Step OVER the wire."]]
        - [[/set offeringWarned]]

      [[/go #The east door]]

      ## The east door

      - [[/exit]]
      - [[/if have Brass Key and not offeringSeen]] [[/once]]
        - [[/door Offering Door unlock]] [[/say The east door has a brass lock. The key from the jellies turns in it with a squeak.]]
  - name: 6. The Offering Room
    text: |
      The handsome chest is a @[grinning-coffer]. The honest one is [[/treasure @plain-chest]].

      - [[/if offeringSeen]] [[/go #Two chests]]
      - [[/set offeringSeen]]

      > A round bubble in the rock, with two chests in it. A line of soot crosses the floor just inside the door.

      - [[/choice Step over the wire]] [[/if offeringWarned]] [[/say There it is, at shin height, and a pan of coals over the lintel. You lift the pan down.]]
      - [[/choice Look up first]] [[/say A pan of hot coals looks back at you from over the lintel. It has a wire tied to it. You lift it down.]]
      - [[/choice Stride in]]
        - [[/check dex]]
          - [[/pass]] [[/say Something goes twang. A pan of coals lands exactly where you have stopped being.]]
          - [[/fail]] [[/damage 1d4 fire]] [[/say Something goes twang. So that is where the soot comes from.]]

      [[/go #Two chests]]

      ## Two chests

      - [[/if beaten @the-handsome-chest]] [[/say Nothing in the offering room is smiling now.]] [[/end]]

      > The northern chest is plain and dusty. The southern one gleams with brass, and its lid curves up a little at the corners.

      [[/go #Choosing]]

      ## Choosing

      - [[/choice Watch the handsome one for a while]] [[/once]]
        - [[/say It is breathing. When a purse clinks, its lid opens a crack, and it puts out the tip of a tongue like a collection plate.]]
        - [[/set offeringTongue]] [[/go #Choosing]]
      - [[/choice Put a coin on its tongue]] [[/if offeringTongue]] [[/pay 1 GP]]
        - [[/say It sucks the coin, sighs, and falls asleep. Nobody has ever put anything in before.]]
        - [[/settle @the-handsome-chest]]{Tipped}
      - [[/choice Open the handsome one]] [[/say It opens by itself, a good deal wider than you wanted.]] [[/go #The fight]]
      - [[/choice Leave it alone]] [[/say It watches you, and keeps a jealous eye on the other chest.]]

      ## The fight

      - [[/fight @the-handsome-chest]]
        - [[/choice Throw coins into its mouth]] [[/pay 5 GP]] [[/say It stops, sucks, and dozes off.]] [[/settle]]{Tipped}
        - [[/won]] [[/say That leaves the dull one. It often does.]]
  - name: 7. The Quiet Spring
    text: |
      Nothing lives here but Pim. The pool heals the party once.

      - [[/once]] [[/say The door shuts, and it is suddenly quiet. Pale crystals chime above a pool of clear, cold water. There is a very small towel.]]
      - [[/if not pimFound and not chart]] [[/say @pim]]
      - [[/if pim or chart]] [[/say Pim is here before you. She is allowed up now, until teatime, to finish the map.]]

      [[/go #The pool]]

      ## The pool

      - [[/choice Drink deep (it heals everyone, once)]] [[/once]]
        - [[/heal all]] [[/say It is so cold that your ears ring. Every ache goes out of you, and the crystals stop chiming.]] [[/go #The pool]]
      - [[/choice Wade in after that glint]] [[/once]]
        - [[/treasure cure, mana potion]]
        - [[/say A white crystal, and a bottle. A loose crystal casts its spell once and burns out. Set in a wand, back in town, it lasts.]] [[/go #The pool]]
      - [[/choice Talk to Pim]] [[/say @pim]] [[/go #The pool]]
      - [[/choice Move on]]
  - name: 8. The Scalding Mere
    text: |
      The water stops the party until somebody gets over and lowers the bridge, which is [[/set mereBridge]]. The clumps are @[shard-urchin]{shard urchins}.

      - [[/if beaten @the-cradle]] [[/set mereBridge]] [[/say The mere has stopped boiling. It ticks as it cools.]] [[/end]]
      - [[/if mereBridge]] [[/say The bridge steams. The north door shakes with every heartbeat.]] [[/end]]
      - [[/once]]
        - [[/say Emberwick's spring crosses this cavern from wall to wall at a rolling boil. Someone has daubed THE FAITHFUL WALK ON WINTER on the floor.]]
      - [[/say On the north shore is a door, and a plank bridge that has been hauled up between clumps of violet crystal. One of you must get over and let it down.]]

      [[/go #The south shore]]

      ## The south shore

      - [[/choice Take a good look at the far shore]] [[/if not mereUrchins and not beaten @shore-urchins]]
        - [[/say The steam parts. One of the violet clumps scratches itself. They are urchins, and every spine is aimed at where you would land.]]
        - [[/set mereUrchins]] [[/go #The south shore]]
      - [[/choice Hook the urchins in with the pole]] [[/if mereUrchins and starPole and not beaten @shore-urchins]]
        - [[/say It just reaches. They roll in, one after another, and bob away downstream with every sign of enjoying it.]]
        - [[/settle @shore-urchins]]{Rolled in} [[/go #The south shore]]
      - [[/choice Bowl stones at the urchins]] [[/if mereUrchins and not beaten @shore-urchins]] [[/once]]
        - [[/check dex +2]]
          - [[/pass]] [[/say One knocks the next, and in they all go.]] [[/settle @shore-urchins]]{Skittled}
          - [[/fail]] [[/say You miss. They dig in, and look forward to meeting you.]]
        - [[/go #The south shore]]
      - [[/choice Cross again as you did before]] [[/if mereWay]] [[/go #The north shore]]
      - [[/choice Touch a Frost crystal to the water]] [[/if have Frost and not mereWay]]
        - [[/say A touch is enough. The boil stops in mid-bubble, and a white path creaks out to the other side.]] [[/go #The north shore]]
      - [[/choice Lay the half a plough across]] [[/if clinkerPlough and not mereWay]]
        - [[/say It is, as luck would have it, the long half.]] [[/go #The north shore]]
      - [[/choice Jump it]] [[/if (party has dragoon or party has wushi) and not mereWay]]
        - [[/say It is only ten feet. Some of you have been trained for this, and have been hoping that it would come up.]] [[/go #The north shore]]
      - [[/choice Edge along the wet wall]] [[/if not mereWay]]
        - [[/skill climb]]
          - [[/pass]] [[/say Fingers, toes, and a good deal of language.]] [[/go #The north shore]]
          - [[/fail]] [[/damage 1 fire]] [[/say One leg goes in, and comes out again very quickly, on this side.]] [[/go #The south shore]]
      - [[/choice Wade, and be scalded]] [[/if not mereWay]]
        - [[/check con]]
          - [[/pass]] [[/damage 1 fire]]
          - [[/fail]] [[/damage 1d4 fire]]
        - [[/say It is four steps. You will remember each of them.]] [[/go #The north shore]]
      - [[/choice Not yet]]

      ## The north shore

      - [[/set mereWay]]
      - [[/if not beaten @shore-urchins]]
        - [[/set mereUrchins]] [[/say At the first footstep on their shore, the violet clumps bristle and take aim.]]
        - [[/fight @shore-urchins]]
          - [[/choice Boot them into the water]] [[/once]] [[/check str]]
            - [[/pass]] [[/say They go in like dumplings.]] [[/settle]]{Booted}
            - [[/fail]] [[/say They hold on. So does your boot, for a while.]]

      [[/set mereBridge]]

      > The bridge comes down with a bang. On its post hangs a grey satchel, marked CANTOR, IN CASE IT IS CROSS. He seems to have felt that he wouldn't need it.

      [[/treasure frost flask]]

      > Anyone can throw a frost flask, but not from the stash. Have a hero take it now. The north door is hot to the touch, and shakes with every heartbeat.
  - name: 9. The Cradle
    text: |
      The @[pyre-hatchling] pecks, breathes in for a round, and then burns everyone in the melee. Any ice spoils the breath, and deals double damage. The cold stone from room 10 puts it to sleep.

      - [[/if beaten @the-cradle]] [[/go #Quiet]]
      - [[/picture furnace]] [[/enter @pyre-hatchling]]
      - [[/once]]
        - [[/say The heart of the star is a furnace. In a nest of melted gold lies something as big as a cottage, all neck and elbows, with half an eggshell on its head. Its heart glows through its ribs.]]
        - [[/say It is dozing, with its back to a door in the east wall. That door is white with frost, and it has built its nest as far from it as it could.]]
        - [[/quest @cool-the-well: 1]] [[/door Frosted Door lock]]
      - [[/else]]
        - [[/if cradleAwake]] [[/say The hatchling is wide awake, and has been thinking about you.]]
        - [[/else]] [[/say The hatchling whimpers in its sleep. It is too hot, and doesn't know that there is any other way to be.]]

      [[/go #The nest]]

      ## The nest

      - [[/choice Lay the cold stone on its heart]] [[/if coldStone and not cradleAwake]] [[/go #Lulled]]
      - [[/choice Dodge in with the cold stone]] [[/if coldStone and cradleAwake]]
        - [[/check dex]]
          - [[/pass]] [[/go #Lulled]]
          - [[/fail]] [[/say The beak gets there first.]] [[/go #The fight]]
      - [[/choice Sing the singers' lullaby]] [[/if singers is friends and (cradleAwake or not cradleCrept)]] [[/once]]
        - [[/set cradleAwake off]] [[/say Three notes, round and round. Its neck comes down a yard at a time, and it begins to snore sparks.]]
        - [[/if coldStone]] [[/go #The nest]]
        - [[/go #The frosted door]]
      - [[/choice Creep to the frosted door]] [[/if not cradleAwake and not cradleCrept and not coldStone]]
        - [[/check dex +2]]
          - [[/pass]] [[/go #The frosted door]]
          - [[/fail]] [[/say A coin rolls out from under your foot, all the way across the floor, and falls over.]] [[/go #The fight]]
      - [[/choice Let the thief go first]] [[/if party has thief and not cradleAwake and not cradleCrept and not coldStone]]
        - [[/say You put your feet exactly where the thief does. It is a little worrying how easy that makes it.]] [[/go #The frosted door]]
      - [[/choice Attack]] [[/go #The fight]]
      - [[/choice Keep to the doorways]] [[/say It is too big for the doors. There is that.]]

      ## The frosted door

      [[/set cradleCrept]] [[/door Frosted Door open]]

      > You ease the east door out of its ice. Snow blows in over your boots. The way is open.

      ## The fight

      - [[/set cradleAwake]]
      - [[/fight @the-cradle]]
        - [[/round 1]] [[/say Fire is only milk to it. But a flake of frost blows over from the east door, and it flinches as if it had been stung.]]
        - [[/round 2]] [[/say Its nostrils flare. When it breathes in, hit it with ice, or get out of the melee before it breathes out.]]
        - [[/choice Throw frost from the door]] [[/if cradleFrost < 3]]
          - [[/set cradleFrost +1]]
          - [[/if cradleFrost = 1]] [[/say It makes one good snowball. There is frost enough for two more.]]
          - [[/if cradleFrost = 3]] [[/say That is the last of it.]]
          - [[/damage 1d2 ice to Pyre Hatchling]]
        - [[/choice Jam the eggshell over its eyes]] [[/once]] [[/check str]]
          - [[/pass]] [[/stun Pyre Hatchling]] [[/say It concludes that it is night.]]
          - [[/fail]] [[/say It shakes you off like a drip.]]
        - [[/choice Press the cold stone to its heart]] [[/if coldStone]] [[/check dex]]
          - [[/pass]] [[/go #Lulled]]
          - [[/fail]] [[/say An elbow is in the way. It has so many.]]
        - [[/won]] [[/go #Slain]]

      ## Lulled

      - [[/if not pyre]] [[/set pyre spared]] [[/set spared +1]]

      [[/settle @the-cradle]]{Put back to sleep} [[/exit]] [[/picture ice]]

      [[/say Hrim: There, calf. It was too early. Go back to sleep.]]

      > Frost runs out along its ribs. The glow sinks from white to red, like a fire banked for the night. It sighs one clear note, pulls the eggshell down over its eyes, and is snowed on.

      [[/say Hrim: That will hold for a hundred winters. I can be spared. Take me somewhere with a view.]]

      [[/go #The note]]

      ## Slain

      - [[/if not pyre]] [[/set pyre slain]]

      [[/settle @the-cradle]]{The nest} [[/exit]] [[/picture cave]]

      > It cries one clear note, up at the roof, as if somebody might come. The glow sinks to red, then to nothing. The great body falls in like a burnt log. It was nine days old.

      [[/go #The note]]

      ## The note

      [[/quest @cool-the-well: 1]] [[/quest @cool-the-well: 2]] [[/door Frosted Door unlock]]

      > For the first time since you came here, it is quiet. Then, from a crack high in the wall, something small and metal hums the same note back, and is hushed.

      > Out of the nest you prise a good deal of gold, the cantor's wand, and a sceptre of black glass that the heat has made by itself. There is no sign of the cantor. Not so much as a button.

      - [[/if not pimFound and not chart]] [[/say You have still not found the lamplighter's girl. Her arrows went north from the steps.]]

      [[/go #Quiet]]

      ## Quiet

      - [[/if pyre is spared]] [[/say Under the snow, something breathes about once a minute.]]
      - [[/if not coldStone]] [[/say Behind the east door, very faintly, something trumpets.]]

      - [[/choice Stay and look around]]
      - [[/choice Go home to Emberwick]] [[/travel @emberwick]]
  - name: 10. The Cold Heart
    text: |
      The stone is the nexus @[hrim], who took the egg for a calf of his herd. The chest is [[/treasure @cantors-chest]], and was left to be found.

      - [[/if not cradleCrept and not cradleAwake and not beaten @the-cradle]]
        - [[/set cradleAwake]] [[/set cradleCrept]] [[/say The door comes out of its ice with a crack. Behind you, the snoring stops.]]
      - [[/if coldStone]] [[/say It has stopped snowing in here.]] [[/end]]

      > Your breath smokes. Snow is falling from the roof of this little cave, and it has drifted around a blue stone the size of a fist.

      > Inside the stone, very small and very far away, something with tusks lifts its head and begins to walk toward you.

      - [[/choice Pick it up]]
      - [[/choice Say hello first]] [[/say Hrim: Manners. The last ones had chisels.]]

      [[/treasure hrim]] [[/set coldStone]]

      [[/say Hrim: Small. Bald. Never mind. I am Hrim, and you are my herd now.]]

      - [[/if not beaten @the-cradle]] [[/say Hrim: I had a calf. Round. Quiet. I kept it cold for eleven years, and now I hear it crying. Hold me against its heart. There need be no killing.]]
      - [[/if pyre is slain]] [[/say Hrim: I had a calf. It has stopped crying. No, do not tell me. I will walk behind you for a while.]]

      > Once he is set in a focus, in town, any caster can summon him. There is also a chest in the corner, where you could hardly miss it.
  - name: Back to town
    text: |
      The Emberwick page leads here once the hatchling is settled.

      - [[/if chart]] [[/chapter 2]] [[/end]]

      > By the time you reach the square, snow is settling on the ridge again. The bucket comes up from the well so cold that the reeve drops it.

      > Somebody starts ringing the bell, and every lamp in Emberwick is lit, though it is the middle of the afternoon.

      [[/enter @odile-tallow]]

      [[/say @odile-tallow (glad): Cold! Cold as a bailiff! Thank you. I shall have to count it all twice.]]

      - [[/if pyre is spared]] [[/say @odile-tallow (startled): Asleep? For a hundred years? Then I'll put it in the diary, and somebody else can worry.]]
      - [[/if pyre is slain]] [[/say @odile-tallow (sad): A baby, you say. Well. It was that or the town. I'll go on telling myself so, and you do the same.]]

      [[/quest @cool-the-well: done]] [[/enter @pim]]

      - [[/if quest @the-lamplighters-girl done]] [[/set pim]] [[/set pimFound]]
      - [[/if pimFound and not pim]]
        - [[/say Pim has followed you down, counting her paces. The lamplighter picks her up, chalk and all, and doesn't say anything for some time.]]
        - [[/say @odile-tallow (glad): And two hundred and nine souls again.]]
        - [[/set pim]] [[/quest @the-lamplighters-girl: done]]
      - [[/if not pim]]
        - [[/say The bell is still ringing when a small, filthy girl walks in at the gate by herself.]]
        - [[/say @pim (angry): I was behind the mole. I put ARROWS.]]
        - [[/say @odile-tallow: Two hundred and nine. I'll keep the fifty, since she did the bringing.]]
        - [[/quest @the-lamplighters-girl: failed]]
      - [[/if not have Star Chart]]
        - [[/say @pim: You missed a chest, behind the nest. I brought it down like a sledge. It's mostly thawed.]]
        - [[/treasure @cantors-chest]]
      - [[/else]] [[/say @pim (startled): Is that a MAP? Let me see. Who drew it? They've done the rivers properly.]]

      [[/say @pim: That cross is our star. So what are the three red circles?]]

      > Nobody answers. Across the square, the green door opens before anyone has knocked.

      [[/exit]] [[/set chart]] [[/chapter 2]]
  - name: Odile Tallow
    text: |
      - [[/if ending is starfall]] [[/say @odile-tallow: Sixty roofs, and all still on. I'm told that she went away sad. I'm sorry for that, and I'd have paid you just the same.]] [[/end]]
      - [[/if ending is feast]] [[/say @odile-tallow (glad): Two hundred and nine souls, and nine hundred to dinner. I have stopped counting. It's rather restful.]] [[/end]]
      - [[/if ending]] [[/say @odile-tallow (glad): I have ordered next year's candles. You can't think what a pleasure it was, writing the date.]] [[/end]]
      - [[/if craters >= 3]] [[/say @odile-tallow (sad): I measure that star against my thumb every night. I have had to start using both thumbs. Go and do whatever it is.]] [[/end]]
      - [[/if betrayed]] [[/say @odile-tallow (angry): So they used you. They used me too, and I paid a hundred for it. The well is still cold, and that still counts. Go and finish.]] [[/end]]
      - [[/if craters and spared >= 2]] [[/say @odile-tallow: You keep leaving them alive, I hear. I have opened a new column. It's headed "Neighbours, large".]] [[/end]]
      - [[/if craters]] [[/say @odile-tallow (glad): Back already, and on your own legs. I do like a sum that comes out even.]] [[/end]]
      - [[/if chart]]
        - [[/say @odile-tallow: One well, cold. Three circles, red. I preferred the first sum. Take a ration each for every day of road, and then some.]] [[/end]]
      - [[/if beaten @the-cradle]] [[/say @odile-tallow (sad): Two hundred and eight. Find her, and then we'll ring the bell.]] [[/end]]
      - [[/if pim]] [[/say @odile-tallow: Sixty roofs, two hundred and nine souls, and one well. You can see which number worries me.]]
      - [[/else]] [[/say @odile-tallow (sad): Two hundred and eight. I keep going round again, in case I missed her.]]

      - [[/choice What should we take?]] [[/say @odile-tallow: Light, lunch and ice. And somebody who can mend you. If it goes badly, come home and sleep. I don't pay extra for heroics.]]
      - [[/choice We're on our way]]
  - name: Granny Sloe
    text: |
      - [[/if ending is starfall]] [[/say @granny-sloe (sad): No, dear, she won't be back. That was the question, wasn't it? I'm sorry that I got it right.]] [[/end]]
      - [[/if ending]] [[/say @granny-sloe (glad): Yes, dear, happily ever after. Oh. You wanted to know the time.]] [[/end]]
      - [[/if craters >= 3]] [[/say @granny-sloe: I've looked in the tea leaves, and next week is either lovely or not there. She's a mother, dear. Try hush before you try swords.]] [[/end]]
      - [[/if betrayed]] [[/say @granny-sloe (sad): Yes, I should have seen it. A chart, in a box, all nicely aired. The cat never liked it.]] [[/end]]
      - [[/if craters and spared]] [[/say @granny-sloe: No, it wasn't soft of you. Somebody is going to come asking after those children, and you'll want to have an answer.]] [[/end]]
      - [[/if craters]] [[/say @granny-sloe: Yes, there was another way, dear. There generally is. You might look for it next time. Somebody laid those eggs.]] [[/end]]
      - [[/if chart]] [[/say @granny-sloe: No, not ice again, dear. Children are all different. Ask the neighbours what each one can't abide.]] [[/end]]
      - [[/once]]
        - [[/say @granny-sloe: No, dear, it won't grow back. Oh. You hadn't asked yet. Here, this is for the child, or whoever is leaking worst.]]
        - [[/treasure healing potion]]
        - [[/say @granny-sloe: It's in your stash, under Items. Somebody take it out and carry it. You can't drink from the bottom of a sack with a thing on your leg.]]

      - [[/choice What is up in the...]]
        - [[/say @granny-sloe: Tuesdays. Oh, the star. What lives in a fire doesn't mind fire. I'd take something cold, if I were going, which I am not.]]
      - [[/choice Was the star always...]]
        - [[/say @granny-sloe: Lonely, yes. On still nights it used to trumpet, like some great beast. Whatever made that snow is still up there, and I'd make friends with it.]]
      - [[/choice Goodbye]] [[/say @granny-sloe: About four o'clock.]]
  - name: Hob Merrily
    text: |
      - [[/if ending is starfall]] [[/say @hob-merrily: They all want to hear how you saw her off. I tell it quietly, somehow. Your table's by the fire.]] [[/go #Under the table]]
      - [[/if ending]] [[/say @hob-merrily (glad): I've a taproom full of singers with nothing to sing about. I'm teaching them the one with the goat.]] [[/go #Under the table]]
      - [[/if craters >= 3]] [[/say @hob-merrily: Everyone has started running up a slate. They think they won't have to pay. I'm relying on you to disappoint them.]] [[/go #Under the table]]
      - [[/if betrayed]] [[/say @hob-merrily (angry): A month I lodged that Choir. And every night they asked if any likely heroes had come by. I thought they were nervous!]] [[/go #Under the table]]
      - [[/if chart]]
        - [[/if craters]] [[/say @hob-merrily: A man in grey was in, asking how you were getting on. Ever so pleased, he was. It's nice when people take an interest.]]
        - [[/else]] [[/say @hob-merrily (glad): I've named a pie after you. It's hot in the middle, and then suddenly it isn't.]]
        - [[/if singers is friends]] [[/say @hob-merrily: Your two singers came by, and ate eleven eggs. They said to say that they never saw you.]]
        - [[/go #Under the table]]

      [[/say @hob-merrily (glad): Welcome to the Snuffed Candle! Hot baths are free, just now. So are hot drinks of water. Beds are extra, and gossip is compulsory.]]

      [[/go #Gossip]]

      ## Gossip

      - [[/choice Tell us about the singers]]
        - [[/say @hob-merrily: The Ashen Choir. They paid in scorched coins, and bought every chisel in town. The two young ones are still up there, and they took no sandwiches.]] [[/go #Gossip]]
      - [[/choice What lives in the star?]]
        - [[/say @hob-merrily: Jellies, but they'd sooner have your lunch than you. And never trust a chest that looks pleased to see you.]]
        - [[/say @hob-merrily: As for the big thing, it's bound to be terrified of fire. Stands to reason. Granny Sloe says not, but she's often wrong.]] [[/go #Gossip]]
      - [[/choice Has anyone got rich up there?]]
        - [[/say @hob-merrily: Old Gudgeon tried, years back. He had a feather that could fetch the dead home. Kept it somewhere so safe that he couldn't reach it. Always wore sandals.]] [[/go #Gossip]]
      - [[/choice We could use more hands]]
        - [[/say @hob-merrily: Anyone at that table will carry a torch for a coin a week. Two coins, and they won't drop it. Step into the inn and look them over.]] [[/go #Gossip]]
      - [[/choice Goodbye]]

      ## Under the table

      - [[/choice Ask after Pim]] [[/say @hob-merrily: Under that table. She's surveying it.]] [[/go Pim]]
      - [[/choice Goodbye]]
  - name: Dunstan Brack
    text: |
      - [[/if ending]] [[/say @dunstan-brack (glad): I cheered, you know. Out loud. Twenty years I'd been saving that.]] [[/end]]
      - [[/if betrayed]] [[/say @dunstan-brack (angry): I sold them those chisels. If they come back, I shall raise my voice.]] [[/end]]
      - [[/if chart and clinker is friend]] [[/say @dunstan-brack: A mole has opened an account. He pays in my own nails.]] [[/end]]
      - [[/if chart]] [[/say @dunstan-brack: You'll want steel where you're going. Try Highglass. I only say so because nobody can hear me.]] [[/end]]
      - [[/once]]
        - [[/say The smith is the largest man that you have ever seen. He whispers, to spare his voice.]]
        - [[/say @dunstan-brack: Something in the star talks, and it will do anything for iron. It's had half my nails. Take it these, and ask it to stop.]]
        - [[/treasure @dunstans-oddments]]

      [[/say @dunstan-brack: The shop's open. Each of you buys with their own gold, or dips in the party's purse. Torches and rations first.]]

      [[/say @dunstan-brack: If Frost is too dear, an old prospector took two crystals up there once. I doubt he has used them.]]
  - name: Pim
    text: |
      - [[/if ending]] [[/say @pim (glad): I'm doing the sky next. It's easier now that it keeps still.]] [[/end]]
      - [[/if craters >= 3]] [[/say @pim (sad): I've mapped the whole town, and where everybody sleeps. In case somebody needs to know afterwards what it was like. They won't, will they?]] [[/end]]
      - [[/if betrayed]] [[/say @pim (angry): I SAID that chart was too neat. Real maps have jam on them.]] [[/end]]
      - [[/if craters]] [[/say @pim: How many paces across was it? You didn't count? What did you go for, then?]] [[/end]]
      - [[/if chart]]
        - [[/if pim]] [[/say @pim (glad): I've told everyone how I rescued you. I made you sound quite brave.]] [[/end]]
        - [[/say @pim: I'm doing the arrows bigger, for people like you.]] [[/end]]
      - [[/if not pimFound]]
        - [[/say A girl of ten is sitting by the pool, with a lantern and a very short piece of chalk. She has drawn on every wall.]]
        - [[/say @pim: I'm not lost. I'm mapping. I've been living on the mole's biscuits, and they taste of nails.]]
        - [[/set pimFound]] [[/quest @the-lamplighters-girl: 1]]
        - [[/say @pim (sad): Is Dad cross? I'll come down behind you, next time you go home. Not because of the bats. I just want to finish this bit.]]

      [[/go #Her map]]

      ## Her map

      - [[/choice Show us your map]]
        - [[/say @pim: East of the mole is WHISTLES. East of that is a lake that is TOO HOT. One of the singers touched it with a blue stone, and it went hard.]]
        - [[/say @pim: The purple bushes on the far side aren't bushes. You could tip them in with Dad's pole. I left it by the steps.]]
        - [[/set mereUrchins]] [[/go #Her map]]
      - [[/choice Give her some chalk]] [[/once]] [[/pay chalk]]
        - [[/say @pim (glad): A whole one! Then I'll tell you a secret. The skeleton in WHISTLES has something shiny in his sock. I think he'd let you, if you found his other shoe.]] [[/go #Her map]]
      - [[/choice What is making the noise?]] [[/if not beaten @the-cradle]]
        - [[/say @pim (sad): A baby. You can tell. It cries, and then it listens to hear if anyone's coming.]] [[/go #Her map]]
      - [[/choice Goodbye for now]]
  - name: Mister Clinker
    text: |
      - [[/if clinker is robbed]] [[/go #Robbed]]
      - [[/if ending]] [[/say @mister-clinker: I hear that the world isn't ending. Nobody tells me anything. I had packed.]] [[/end]]
      - [[/if beaten @the-cradle]]
        - [[/say @mister-clinker: Quiet at last. Now there's a draught. Still, I am obliged to you, and shall try not to let it show.]]
        - [[/end]]
      - [[/once]] [[/say @mister-clinker: Wipe your feet. Clinker is the name. Is that iron? One answer for each piece, and I don't give change.]]
      - [[/else]] [[/say @mister-clinker: You again. Feet.]]

      [[/go #Business]]

      ## Business

      - [[/choice Buy an answer]] [[/if clinkerAnswers < 4]] [[/pay Scrap Iron]]
        - [[/say It leaps out of your hand and sticks to his ear.]] [[/go #One answer]]
      - [[/choice Admire the collection]] [[/once]] [[/if clinkerAnswers < 4]]
        - [[/check cha +2]]
          - [[/pass]] [[/say @mister-clinker: You noticed the hinges! Nobody notices the hinges. Ask me something.]] [[/go #One answer]]
          - [[/fail]] [[/say @mister-clinker: That is not a "nice heap". That is my aunt's bedstead.]] [[/go #Business]]
      - [[/choice Say that the spectacles suit him]] [[/once]] [[/if clinkerAnswers < 4]]
        - [[/say @mister-clinker: I had the glass taken out. It spoiled the iron. Well, well. You may have one on the house.]] [[/go #One answer]]
      - [[/choice Ask how he is]] [[/if not clinker]]
        - [[/say @mister-clinker: Hot. Nine days of thump, thump, thump, and my biscuits have gone soft. I don't suppose that anybody means to do anything about it.]]
        - [[/choice We'll stop the noise. We promise]]
          - [[/say He looks at you for some time. Then he combs something out of his fur.]]
          - [[/set clinker friend]] [[/treasure steel dagger]]
          - [[/say @mister-clinker: Take the plough as well. You'll need something to cross the lake on. It is a loan.]] [[/set clinkerPlough]]
        - [[/choice How trying for you]]
        - [[/go #Business]]
      - [[/choice Help yourselves to his iron]] [[/if not clinker]] [[/set clinker robbed]] [[/go #The fight]]
      - [[/choice Good day, Mister Clinker]]

      ## One answer

      [[/set clinkerAnswers +1]]

      - [[/choice Where is the girl?]] [[/once]] [[/say @mister-clinker: North door. I lent her my bathroom. She has drawn on it.]]
      - [[/choice Why is it so hot?]] [[/once]]
        - [[/say @mister-clinker: This star is an egg. Those singers pulled the cold stone out of it, and now it's hatched. The stone is behind the nest. Somebody might put it back.]]
      - [[/choice How do we beat what's in there?]] [[/once]] [[/say @mister-clinker: It hates the cold. When it takes a big breath, be elsewhere, or put ice down its neck.]]
      - [[/choice Which way should we go?]] [[/once]]
        - [[/say @mister-clinker: East door, long gallery. Crawl where it whistles, and show the bats no light. There's ice in the chest at the top end. Then east again.]] [[/set galleryCrawl]]
      - [[/choice What is your favourite piece?]] [[/say @mister-clinker: The spoon. That was your answer, by the way.]]

      [[/go #Business]]

      ## The fight

      - [[/fight @mister-clinker-robbed]]
        - [[/won]] [[/say You are now the owners of half a plough. It doesn't feel as good as you had hoped.]] [[/set clinkerPlough]]
        - [[/fled]] [[/say A horseshoe follows you across the room.]]

      ## Robbed

      - [[/if beaten @mister-clinker-robbed]] [[/say The parlour is empty. There is a clean patch where the plough used to be.]] [[/end]]

      [[/say @mister-clinker: I am not at home to burglars.]]

      - [[/choice Hurry through]]
      - [[/choice Finish the job]] [[/go #The fight]]
  - name: The prospector's chest
    text: |
      This plays when the chest in room 4 is opened. A party that has walked straight up to it meets the steam and the bats now.

      > Two blue crystals of Frost, so cold that they stick to your fingers. Have a mage take them from the stash. A loose crystal casts once, for no mana, and burns out.

      - [[/if not galleryPassed and not galleryCrawl]]
        - [[/say Behind you, the whistle rises.]]
        - [[/check dex]]
          - [[/pass]] [[/say You pull everyone flat, just in time.]]
          - [[/fail]] [[/damage 1d3 fire]]
      - [[/set galleryPassed]]
      - [[/if not beaten @gallery-bats]] [[/say The lid bangs against the wall, and the ceiling wakes up.]] [[/go 4. The Whistling Gallery#The bats]]
  - name: The singers' chest
    text: |
      > Under the potion are eleven blunt chisels. You keep the best of them, in case you meet somebody who likes iron.

      - [[/if not beaten @the-choirs-camp]] [[/say Sister Tinder: That's the tea money! Flue, we shall have to smite them!]] [[/go 5. The Choir's Camp#The fight]]
  - name: The plain chest
    text: |
      > Dull outside, and all gold and steel within. Somebody should take that sword out of the stash, and ready it.

      - [[/if not beaten @the-handsome-chest]] [[/say There is a waddling noise behind you. The handsome chest has never been so insulted.]] [[/go 6. The Offering Room#The fight]]
  - name: The cantor's chest
    text: |
      > The ice on the lid cracks. Right on top, neatly folded, lies a chart of Crater Country. The Hollow Star has been crossed off. Three more craters are circled in red.

      > It is very clear. Somebody has even marked the roads, and where to stop for lunch.
