name: Bells Under the Water
chapter: 3
brings: [stiltmarket, drowned-belfry, the-drowned-belfry, maud-heronshaw]
pages:
  - name: Running the chapter
    text: |
      The egg that fell on Saltney let the sea in. Now it has hatched, and the @[brine-hatchling] is curled round the church bell, pulling the ocean toward itself like a blanket. The villagers drowned at harvest time, and haven't noticed.

      **The tide** is the value `tide`, and the map follows it. The bells in rooms 1 and 5 turn it, and so does the hand bell from room 8. The sunken lanes and the crypt are open at low water. The granary, the raft between rooms 5 and 6, and the tower are reached only at high.

      **To spare the hatchling**, the party must clear the eels from room 5 at low water, hold the gate there at high, pin it open, and bring the hand bell to room 9.

      - [[/set tide high]] [[/picture belfry]]
      - [[/if brine]] [[/say The fields are back, and steaming. Saltney has kept a craterful of sea, which still comes and goes for a bell, out of habit.]]
      - [[/else]] [[/once]]
        - [[/say The punt slides over a hedge, a gate and somebody's washing line. The tide has been coming in for nine days.]]
        - [[/enter @maud-heronshaw]]
        - [[/say @maud-heronshaw: Saltney. Whatever is pulling the sea in, it's up that tower. I won't land. I had an aunt here, and I'm afraid she'd ask me in.]]
        - [[/if prism is spared]] [[/say Something with enormous wings has flown over lately. The puddle in the punt still has a rainbow in it.]]
        - [[/if prism is slain]] [[/say @maud-heronshaw: The reeds went green again last week, all at once. I kept looking up. I don't know what for.]]
        - [[/if mirror is spared]] [[/say Your reflections keep pace under the punt. They look as though they have been to a good party, and left on time.]]
        - [[/if mirror is slain]] [[/say Your reflections keep pace under the punt. Each has a fine crack across it, and they don't meet your eye.]]
        - [[/if betrayed]] [[/say @maud-heronshaw (angry): There's a grey one up there already, with a fork. Waiting for you to do his work. I know. But we're the next field.]]
        - [[/choice Ask about the water]] [[/say @maud-heronshaw: It minds bells. It always did, a little. Ring one and it goes out, ring again and it comes in. What sinks at one tide floats at the other.]]
        - [[/choice Ask about her aunt]] [[/say @maud-heronshaw (sad): Marl. She did the harvest suppers. She gave me a pendant once, and I sent it to sea down the well. I never told her.]]
        - [[/choice Step ashore]] [[/say @maud-heronshaw: It isn't ashore. But I like your attitude.]]
        - [[/exit @maud-heronshaw]]
      - [[/else]] [[/say The water is up again, and the tower is still snoring.]]
      - [[/if not brine]] [[/quest @the-brine-chime]]
      - [[/picture]] [[/scene @the-drowned-belfry]]
  - name: 1. The Landing
    text: |
      - [[/set belfryRoom landing]]
      - [[/once]]
        - [[/say The punt bumps against what used to be the top of a wall. Chimneys stand out of the green water in rows. Far to the north-east a round tower leans, and from it comes a wet, contented snore.]]
        - [[/say The wall runs north, toward a clatter of pans. The High Street runs east, with fish in it. A bell hangs on a post, with a notice: RING FOR FERRY.]]
        - [[/if craters = 0]] [[/say Somebody has been here first. There is a thumbprint on the bell, in ash.]]
        - [[/if craters = 1]] [[/say A bottle is tied to the post, with a label: "For the brave. Do wrap up warm. From some well-wishers." The string is grey.]] [[/treasure healing potion]]
      - [[/go #The ferry bell]]

      ## The ferry bell

      - [[/if tide is high]] [[/say It is high water. The High Street is a canal.]]
      - [[/else]] [[/say It is low water. The High Street lies open to the east.]]
      - [[/choice Ring the tide out]] [[/if tide is high]] [[/set tide low]]
        - [[/once]]
          - [[/say The note sinks into the water, and the water sinks with it. The whole sea drops by the height of a man. Streets come up, streaming, with their doorsteps scrubbed.]]
          - [[/say Small, neat boot prints cross the mud. They stop at a crab, and come back much further apart. Jessamy Crake has been here, and has dropped her purse.]] [[/treasure 25 GP, antidote]]
        - [[/else]] [[/say The bell rings, and the sea goes out.]]
      - [[/choice Ring the tide in]] [[/if tide is low]] [[/set tide high]] [[/say The bell rings, and the sea comes running back. All over Saltney, things that float get up.]]
      - [[/choice Leave the bell alone]]
  - name: 2. The Green
    text: |
      The field gate, which leads to the sluice, opens once the ploughmen have stopped. Beaten, they stay down. Only the hand bell sends them home.

      - [[/set belfryRoom green]]
      - [[/if belfryCalled]] [[/say The green is empty, and smells of fresh bread.]] [[/end]]
      - [[/if beaten @the-last-furrow]] [[/go #At the headland]]
      - [[/once]] [[/say Men are ploughing the village green. Weed hangs from their hats, and small crabs run in and out of their sleeves. They have no oxen. Their furrow runs right across the gate to the east.]]
      - [[/go #The furrow]]

      ## The furrow

      - [[/if tide is low]] [[/say The nearest ploughman looks at you, and then at his furrow, which you are standing in.]]
      - [[/else]] [[/say The tide has lifted the ploughmen off their feet. They tread along, a yard above the furrow, getting nowhere.]]
      - [[/say A ploughman: One more length, and we'll hear the supper bell. It's been one more length for a good while.]]
      - [[/choice Ring them in to supper]] [[/if have Parson's Hand Bell]] [[/go #Supper]]
      - [[/choice Float the plough to the end]] [[/if tide is high]]
        - [[/say It weighs nothing. You walk it along from the churchyard wall, with the men trailing behind like washing, until it bumps the far hedge.]]
        - [[/settle @the-last-furrow]]{The field is finished}
      - [[/choice Be the oxen]] [[/if tide is low and not belfryOxen]] [[/set belfryOxen]]
        - [[/check str all]]
          - [[/pass]] [[/say You take the yoke, and lean. They call you Buttercup and Old Tom. It is the straightest furrow that Saltney ever saw.]] [[/settle @the-last-furrow]]{The field is finished}
          - [[/fail]] [[/say The plough is sunk to the handles, and you join it. It would take the sea itself to lift the thing.]] [[/go #The furrow]]
      - [[/choice Say the harvest blessing]] [[/if party has white mage]]
        - [[/say Their hats come off by themselves. Nobody can plough through a blessing, and you know a very long one.]] [[/settle @the-last-furrow]]{Blessed to a standstill}
      - [[/choice Stand your ground]]
        - [[/fight @the-last-furrow]]
          - [[/won]] [[/say They sit down in the furrow, more puzzled than hurt, and don't get up.]]
      - [[/choice Keep to the edge]] [[/say The church is north, and a lane beside it goes down to a well. The field gate will have to wait.]] [[/end]]
      - [[/door Field Gate open]]
      - [[/say The plough falls to bits with relief, and you keep its great iron pin. The gate swings open on a sunken lane, which runs east to the sluice.]]
      - [[/go #At the headland]]

      ## At the headland

      - [[/door Field Gate open]] [[/say The ploughmen sit with their heads on one side, listening for a supper bell.]]
      - [[/if have Parson's Hand Bell]]
        - [[/choice Ring them in to supper]] [[/go #Supper]]
        - [[/choice Not yet]]

      ## Supper

      - [[/set belfryCalled]] [[/quest @supper-for-the-drowned]] [[/quest @supper-for-the-drowned: 1]] [[/quest @supper-for-the-drowned: 2]]
      - [[/say You ring it the way that anyone rings for supper. Even the tide knows that this one isn't meant for it.]]
      - [[/say They straighten their backs, one by one. All over Saltney, doors open under the water. A long line of people goes by toward the kitchen, wiping its hands.]]
      - [[/if not beaten @the-last-furrow]] [[/say The last of them hands you the pin of the plough, and leaves the field gate open.]] [[/settle @the-last-furrow]]{Called in}
      - [[/door Field Gate open]]
  - name: 3. The Harvest Kitchen
    text: |
      - [[/set belfryRoom kitchen]] [[/enter @widow-marl]]
      - [[/once]]
        - [[/say A long table is laid for sixty. A woman in an apron is stirring a pot of seawater, and you can see the dresser through her.]]
        - [[/say @widow-marl: You're early. Sit anywhere. The church is through the east door. North is the granary, but the bridge has gone, so wait for the barn door to float up.]]
        - [[/if not belfryCalled]]
          - [[/say @widow-marl (sad): Supper has been ready for ever so long, and nobody comes. Would you be dears, and call them in from the green? Parson's hand bell would do it. He was buried with it.]]
          - [[/quest @supper-for-the-drowned]]
      - [[/go Widow Marl]]
  - name: Widow Marl
    text: |
      - [[/if belfryCalled and not quest @supper-for-the-drowned done]]
        - [[/picture feast]] [[/music town]]
        - [[/say Every seat is taken. Sixty people are passing the salt, of which there is plenty. The widow counts them twice, and unties her apron at last.]]
        - [[/say @widow-marl (glad): There. We're drowned, aren't we? I did think the dumplings were slow. Well, it's no reason to go to bed hungry. We'll be off at sunrise.]]
        - [[/say She shows you how to sit up with the dead until it is light. It is mostly a matter of keeping the door open.]] [[/quest @supper-for-the-drowned: done]]
        - [[/say @widow-marl: Take the crock, I've no use for it. And a dumpling. It won't do to eat, but it would stop up anything.]] [[/treasure @kitchen-crock]] [[/set belfryDumpling]]
        - [[/picture]] [[/music]]
      - [[/if brine is spared]] [[/once]] [[/say @widow-marl (glad): I saw it go by the window. Hasn't it grown!]]
      - [[/if brine is slain]] [[/once]] [[/say @widow-marl (sad): It's very quiet without the snoring. I expect that you had to.]]
      - [[/if belfryCalled]] [[/say @widow-marl: Mind the elbows, dears. What can I do for you?]]
      - [[/else]] [[/say @widow-marl: Any sign of them? It's all keeping hot.]]
      - [[/go #At the table]]

      ## At the table

      - [[/choice Ask about the thing in the tower]] [[/if not brine]]
        - [[/say @widow-marl: It's only hungry, poor mite. It wants the open sea and a whale or two. It would follow a hand bell anywhere, if the sluice were pinned open and the eels gone.]]
        - [[/say @widow-marl: It can't abide a spark. It had the whole sea drawn back to throw at us once, and an eel stung it, and it dropped the lot.]]
        - [[/once]] [[/say @widow-marl: You get up there from the boathouse, at high water. But the church path is only dry at low. Take a bell with you, or go round by the sluice, which has its own.]]
        - [[/go #At the table]]
      - [[/choice Ask who is in the granary]] [[/if quest @a-guest-for-dinner active and not belfryName]] [[/set belfryName]]
        - [[/say @widow-marl: That's only Old Gulliman. He'd come in if he was asked. Lay him a place, with real food on it. Mine goes straight through people.]] [[/go #At the table]]
      - [[/choice Lay a place, with a ration]] [[/if quest @a-guest-for-dinner active and not belfryPlace]] [[/pay 1 ration]] [[/go #The sixty-first place]]
      - [[/choice Lay a place, with eel]] [[/if quest @a-guest-for-dinner active and not belfryPlace and beaten @eels-in-the-race]]
        - [[/say One eel has been in somebody's boot ever since the sluice. The widow has it in a pie before it can object.]] [[/go #The sixty-first place]]
      - [[/choice Invite Old Gulliman in]] [[/if belfryPlace and belfryName and quest @a-guest-for-dinner active]] [[/go The Guest#Dinner]]
      - [[/choice Tell her that Maud is outside]] [[/once]]
        - [[/say @widow-marl (glad): Little Maud! Is she still fretting about that pendant? It's down the well, in a toy boat. I've known for thirty years. Whoever can float it may keep it.]]
        - [[/say @widow-marl: Tell her I shan't ask her in. Not for a long, long time.]] [[/set belfryAunt]] [[/go #At the table]]
      - [[/choice Doze by the hearth (once only)]] [[/once]]
        - [[/say The fire is green and gives no heat, but she tucks a tablecloth round you, and it comes to the same thing.]] [[/heal all]] [[/go #At the table]]
      - [[/choice Get down from the table]] [[/exit @widow-marl]]

      ## The sixty-first place

      - [[/set belfryPlace]] [[/say You find a sixty-first plate, and a knife, and a fork. Across the yard, something has stopped breathing in order to listen. It only remains to ask him, by name.]]
      - [[/go #At the table]]
  - name: 4. The Nave
    text: |
      The snails' pew holds the crypt door shut. While they fight, their ringing turns the tide each round.

      - [[/set belfryRoom nave]]
      - [[/if beaten @the-congregation]] [[/go #The crossing]]
      - [[/once]]
        - [[/say Light wobbles on the roof of the church. Its smaller bells have come down from the tower, and are sitting in a pew. One of them puts out a pair of eyes.]]
        - [[/say They have pushed the pew up against a door in the north wall, marked PARSONS ONLY. They seem to be waiting for the service to begin.]]
      - [[/go #The pew]]

      ## The pew

      - [[/say The snails look at the pulpit, and then at you.]]
      - [[/choice Preach in praise of bells]] [[/if not belfryPreached]] [[/set belfryPreached]]
        - [[/say What is your text?]]
        - [[/choice That bells should be humble]] [[/set belfrySermon = -2]] [[/say There is a cold, brassy silence.]]
        - [[/choice That the sea itself obeys them]] [[/set belfrySermon 4]] [[/say They had always thought so, but it is nice to hear it said.]]
        - [[/choice That it's what is inside that counts]] [[/set belfrySermon 2]] [[/say They like this, being what is inside.]]
        - [[/check cha +@belfrySermon]]
          - [[/pass]] [[/say They hum with pleasure. On the way out, each puts something in the collection.]] [[/settle @the-congregation]]{A good sermon}
          - [[/fail]] [[/say You lose your place. Somebody at the back goes "bong", sarcastically.]] [[/go #The pew]]
      - [[/choice Scrape up salt, and lay a trail]] [[/if tide is low]]
        - [[/say The ebb has left a crust on every ledge. It is an hour's work to herd them out with it, and they take it very personally.]] [[/settle @the-congregation]]{Salted out} [[/time 1 hour]]
      - [[/choice Sing them the singers' lullaby]] [[/if singers is friends]]
        - [[/say You give it just as Brother Flue and Sister Tinder did. The snails have perfect pitch. They leave at once, without their change.]] [[/settle @the-congregation]]{Sung out of church}
      - [[/choice Turn them out of the pew]]
        - [[/fight @the-congregation]]
          - [[/round each]]
            - [[/if tide is high]] [[/set tide low]] [[/say The snails clang, and the tide goes out.]]
            - [[/else]] [[/set tide high]] [[/say The snails clang, and the tide comes in.]]
          - [[/won]] [[/say The last bell rolls down the aisle, and stops.]]
      - [[/choice Tiptoe round by the wall]]
        - [[/if tide is high]] [[/say The windowsills are crusted with salt, but the tide is over them. The snails keep well away from those.]]
        - [[/end]]
      - [[/go #The crossing]]

      ## The crossing

      - [[/door Crypt Door open]]
      - [[/once]] [[/say You drag the pew away from the crypt. The other doors lead west to the kitchen, south to the green, and east to the boathouse path.]]
      - [[/if tide is low]] [[/say It is low water. The crypt stair and the boathouse path are both dry.]]
      - [[/else]]
        - [[/say It is high water. The crypt stair and the boathouse path are both drowned.]]
        - [[/if have Parson's Hand Bell]]
          - [[/choice Ring the tide out]] [[/go The hand bell]]
          - [[/choice Leave it in]]
        - [[/else]] [[/say The nearest bell that will do as it's told is back at the landing.]]
  - name: 5. The Great Sluice
    text: |
      The eels can be dealt with only at low water, and the gate only at high. The players can pick or force [[/show @toll-box]] from the map, or earn its key.

      - [[/set belfryRoom sluice]]
      - [[/once]]
        - [[/say A gate as big as a barn door stands between Saltney and the open sea. It has lost its pin, and flaps. A plank crosses the race to the winch. On this side are a warning bell and an iron box with a slot in it.]]
        - [[/say A notice: WANTED, at high water, someone to be the pin. Must be steady. Apply M. Heronshaw.]] [[/quest @hold-the-sluice]]
        - [[/say A raft is chained in the channel that runs north to the boathouse. It is no use until it floats.]]
      - [[/go #The race]]

      ## The race

      - [[/if tide is low and not beaten @eels-in-the-race]] [[/say It is low water. The gate hangs still, and the race is a knot of eels. Sparks crawl along their whiskers.]]
      - [[/else]] [[/if tide is low]] [[/say It is low water. The race is empty, and the lane to the green is dry.]]
      - [[/else]] [[/if belfrySluice]] [[/say It is high water. The raft is afloat, and the gate stands open on the sea.]]
      - [[/else]] [[/say It is high water. The raft is afloat, and the gate slams across the plank with every wave.]]
      - [[/choice See to the eels]] [[/if tide is low and not beaten @eels-in-the-race]] [[/go #The eels]]
      - [[/choice Put your back to the gate]] [[/if tide is high and not quest @hold-the-sluice done]] [[/go #The pin]]
      - [[/choice Pin the gate open]] [[/if quest @hold-the-sluice done and not belfrySluice]]
        - [[/choice With the plough's pin]] [[/if have Plough Pin]] [[/pay Plough Pin]] [[/go #Open]]
        - [[/choice Rig the winch to hold itself]] [[/if party has mana engineer or party has thief]] [[/go #Open]]
        - [[/choice Jam it with driftwood]]
          - [[/skill force]]
            - [[/pass]] [[/go #Open]]
            - [[/fail]] [[/say The gate chews it up. This wants iron, about as much as holds a plough together.]] [[/go #The race]]
        - [[/choice Leave it for now]] [[/go #The race]]
      - [[/choice Unlock the toll box]] [[/if quest @hold-the-sluice done]] [[/treasure @toll-box]] [[/say A young eel was living in it, and has been teething on a Shock crystal.]] [[/go #The race]]
      - [[/choice Ring the tide in]] [[/if tide is low]] [[/set tide high]] [[/go #The race]]
      - [[/choice Ring the tide out]] [[/if tide is high]] [[/set tide low]] [[/go #The race]]
      - [[/choice Move on]]

      ## The eels

      - [[/say The mud shows where something huge came down here, put its nose in the race, and went home very fast. It has left a scorched scale.]]
      - [[/choice Throw two rations downstream]] [[/pay 2 rations]] [[/say The knot unties itself, and goes to lunch.]] [[/settle @eels-in-the-race]]{Fed}
      - [[/choice Earth them with the plough's pin]] [[/if have Plough Pin]]
        - [[/check int +2]]
          - [[/pass]] [[/say You stand it in the race, and let go in time. They spend every spark on it, and slink off, flat.]]
          - [[/fail]] [[/say You stand it in the race, and forget to let go. They spend every spark on you, and slink off, flat.]] [[/damage 1d6 lightning]]
        - [[/settle @eels-in-the-race]]{Earthed}
      - [[/choice Wade in]]
        - [[/fight @eels-in-the-race]]
      - [[/choice Leave them be]] [[/go #The race]]
      - [[/say You scoop the elvers that are left into the toll-keeper's jam jars. Anyone can take one from the stash and throw it. Whatever left that scale won't care for lightning.]]
      - [[/go #The race]]

      ## The pin

      - [[/say One of you must stand in the water and hold the gate, while the rest cross to the winch. The sea takes a run at it.]]
      - [[/check str]]
        - [[/pass]] [[/say It is like being leaned on by a cow. You lean back.]]
        - [[/fail]] [[/say Something in your back goes click. You hold it all the same.]] [[/damage 1d4]]
      - [[/say The others are halfway over when the seventh wave comes. It is twice the size of the rest. There is just time to jump clear.]]
      - [[/choice Stay where you are]]
        - [[/say It goes dark, and green, and very loud. When it is over you are still there, and so are they.]]
      - [[/choice Jump clear]]
        - [[/say The gate sweeps the plank like a broom. Everyone is washed up where they began, and nobody says anything.]] [[/trap str 1d4 half]] [[/go #The race]]
      - [[/quest @hold-the-sluice: 1]] [[/quest @hold-the-sluice: done]]
      - [[/say They wind the gate up, and find the toll box's key on the winch. But it begins to slip as soon as they let go. It needs a pin that doesn't get tired.]]
      - [[/go #The race]]

      ## Open

      - [[/set belfrySluice]] [[/say The gate goes up, and stays up. Beyond it is a grey line with nothing on it. You could get a sea serpent through there.]]
      - [[/if clinker is friend]] [[/say It seems a shame to leave good iron out in the wet. You agree never to tell Mister Clinker.]]
      - [[/go #The race]]
  - name: 6. The Boathouse
    text: |
      The tower can be reached only at high water, from the punt. Its door yields to the key, or to Locks or Force from the map.

      - [[/set belfryRoom boathouse]]
      - [[/once]]
        - [[/say A roof of reeds, and a smell of tar. The door to the tower is in the north wall, eight feet up, and its stair has washed away. A punt is tied in the slip below it.]]
        - [[/if craters = 1]] [[/say Somebody has unlocked that door for you, and chalked on it: "Nearly there! Mind the thatch."]] [[/door Tower Door unlock]]
      - [[/if not beaten @the-thing-in-the-thatch]] [[/go #The key]]
      - [[/go #The slip]]

      ## The key

      - [[/say A big green key hangs from the thatch, well within reach. It is jiggling a little, invitingly.]]
      - [[/choice Look hard at the thatch]] [[/if not belfryKnees]] [[/set belfryKnees]] [[/say Some of it has knees. They are very dry knees, and it keeps them well away from the lamp.]] [[/go #The key]]
      - [[/choice Hold a torch under it]] [[/if belfryKnees]] [[/pay 1 torch]]
        - [[/say A quarter of the roof gets up, drops the key, and stalks off across the fen.]] [[/settle @the-thing-in-the-thatch]]{Smoked out}
      - [[/choice Warm your hands, pointedly]] [[/if belfryKnees and (party has black mage or party has red mage)]]
        - [[/say It knows a mage when it sees one. It hands you the key, and remembers an appointment.]] [[/settle @the-thing-in-the-thatch]]{Warned off}
      - [[/choice Lift the key off unfelt]] [[/if belfryKnees]]
        - [[/skill steal]]
          - [[/pass]] [[/say You hang a wet sock in its place. It goes on fishing with that.]] [[/settle @the-thing-in-the-thatch]]{Bait taken}
          - [[/fail]] [[/say It has a bite.]] [[/fight @the-thing-in-the-thatch]]
      - [[/choice Grab the key]] [[/say The thatch grabs back.]]
        - [[/fight @the-thing-in-the-thatch]]
      - [[/choice Leave it hanging]]
      - [[/go #The slip]]

      ## The slip

      - [[/if have Tower Key]] [[/once]] [[/door Tower Door unlock]]
        - [[/if craters = 1]] [[/say You have the key to an open door. Still, it's a nice key.]]
        - [[/else]] [[/say You tie the key to the punt pole, and at the ninth try it turns in the lock.]]
      - [[/if tide is high]] [[/say It is high water. The punt floats level with the tower door, and a raft leads south to the sluice.]]
      - [[/else]] [[/say It is low water. The punt sits in the mud, far below the door, and the wall is like soap. The path west to the church is dry.]]
      - [[/if have Parson's Hand Bell]]
        - [[/choice Ring the tide in]] [[/if tide is low]] [[/go The hand bell]]
        - [[/choice Ring the tide out]] [[/if tide is high]] [[/go The hand bell]]
        - [[/choice Leave the tide as it is]]
      - [[/else]] [[/if tide is low]] [[/say There is no bell here. You could bring one from the crypt, or ring the one at the sluice and come by raft.]]
  - name: 7. The Granary
    text: |
      - [[/set belfryRoom granary]]
      - [[/if quest @a-guest-for-dinner done]] [[/say There is a damp patch on the floor, in the shape of somebody who has gone out to dinner.]] [[/end]]
      - [[/once]] [[/say You cross the yard on a floating barn door. The whole harvest is gone, down to the sacks. In the middle of the clean floor lies a damp brown stone. It burps.]]
      - [[/enter @the-guest]] [[/go The Guest]]
  - name: The Guest
    text: |
      - [[/if quest @a-guest-for-dinner done]] [[/say @the-guest: A delightful evening. Is there any more of it?]] [[/end]]
      - [[/once]]
        - [[/say @the-guest: Forgive me. One hears the table being laid, year after year, and one doesn't like to push in. I have been making do with the barn.]] [[/quest @a-guest-for-dinner]]
      - [[/else]] [[/say @the-guest: Was that the gong? No. No, I thought not.]]
      - [[/go #Manners]]

      ## Manners

      - [[/choice Pick up the stone]] [[/once]] [[/say It is as heavy as a hill.]] [[/say @the-guest: One isn't fetched. One is asked.]] [[/go #Manners]]
      - [[/choice Ask him to dinner]] [[/once]]
        - [[/say @the-guest (sad): How kind. But it should come from the kitchen, with a place laid and something on the plate. And by name. I couldn't possibly tell you it. That would be hinting.]] [[/go #Manners]]
      - [[/choice Try to recall his name]] [[/if not belfryName]] [[/once]]
        - [[/check int]]
          - [[/pass]] [[/set belfryName]] [[/say There is a skipping song. "Who ate the barley, who ate the bran? Who ate the miller? Old Gulliman."]]
          - [[/fail]] [[/say Gullet? Gallon? The widow has lived next door for years, and would know.]]
        - [[/go #Manners]]
      - [[/choice Promise to see about it]] [[/say @the-guest: Please don't go to any trouble. Pie is nice.]] [[/exit @the-guest]]

      ## Dinner

      - [[/say You open the north door, and request the pleasure of Old Gulliman's company. There is a pause, for decency. Then the wall bulges.]] [[/enter @the-guest]]
      - [[/say @the-guest (glad): Is that for me? Oh, I couldn't. Well. Perhaps just the whole thing.]]
      - [[/say He eats the dinner, the plate and part of the bench. Then he folds himself back into his stone, which is now as light as a bun.]]
      - [[/say @the-guest: Do ask me again. Anywhere, and any time. That is all there is to summoning, you know. Nobody else thinks to say please.]]
      - [[/quest @a-guest-for-dinner: 1]] [[/quest @a-guest-for-dinner: done]] [[/exit @the-guest]] [[/go Widow Marl#At the table]]
  - name: 8. The Crypt
    text: |
      The first parson gives up the @[matins-bell] once the villagers and Old Gulliman have all had their supper.

      - [[/set belfryRoom crypt]] [[/picture crypt]]
      - [[/once]] [[/say Steps go down between streaming walls. Saltney's parsons lie in a row in their lead boxes. The first is carved in stone, and grips a real mace. The last has a bell on his lid.]]
      - [[/go #The parsons]]

      ## The parsons

      - [[/choice Knock at the last parson's lid]] [[/if not have Parson's Hand Bell]]
        - [[/say Nobody objects. He has dried out beautifully, and has been holding it by the clapper, so as not to disturb the others.]] [[/treasure @parsons-coffin]]
        - [[/if quest @supper-for-the-drowned active]] [[/quest @supper-for-the-drowned: 1]]
        - [[/say The hand bell turns the tide from wherever you stand. Use it from your pack, whenever the water is in the way.]] [[/go #The parsons]]
      - [[/choice Ask the first parson for his mace]] [[/if not belfryMatins]]
        - [[/if belfryCalled and quest @a-guest-for-dinner done]]
          - [[/say Overhead, faintly, sixty people are saying grace, and one is asking for seconds. The stone fingers open, one at a time.]] [[/set belfryMatins]] [[/treasure matins bell]]
        - [[/else]]
          - [[/say He won't let go. Round his feet is cut: NO MATINS TILL ALL MY FLOCK IS IN, AND THE STRANGER FED.]]
          - [[/if belfryCalled]] [[/say One finger has loosened. The flock is in. That leaves somebody, over by the granary.]]
        - [[/go #The parsons]]
      - [[/choice Read the parish book]] [[/if not brine]] [[/once]]
        - [[/say The parish book: Tuesday. Egg in belfry. Wednesday. Hatched. Thursday. Thunder. It had drawn the sea back for a great wave, when lightning touched the vane, and it hiccuped and lost it.]]
        - [[/say The last entry is dated some years after the writer's funeral. He seems to have been conscientious.]] [[/go #The parsons]]
      - [[/choice Leave them in peace]]
  - name: The hand bell
    text: |
      This plays when a player uses the hand bell.

      - [[/if belfryRoom is green and not belfryCalled]] [[/go 2. The Green#Supper]]
      - [[/if belfryRoom is well and belfryBoat and not belfryPendant and tide is low]] [[/go 10. The Well Yard#Afloat]]
      - [[/if tide is high]] [[/set tide low]] [[/say The hand bell rings, and the sea goes out of Saltney. It is low water.]]
      - [[/else]] [[/set tide high]] [[/say The hand bell rings, and the sea comes running back to Saltney. It is high water.]]
  - name: 9. The Bell Chamber
    text: |
      When the @[brine-hatchling] falls, it becomes the @[brine-serpent]. Lightning deals double damage to both, and spoils the serpent's Spring Tide. It gives its true note when it dies or goes free, and the Choir's listener is waiting for that.

      - [[/set belfryRoom tower]]
      - [[/if brine]] [[/say The great bell lies in the empty nest. The wind is trying to get a note out of it.]] [[/end]]
      - [[/if beaten @the-bell-chamber]] [[/go The sea lets go]]
      - [[/quest @the-brine-chime: 1]]
      - [[/enter @brine-hatchling]]
      - [[/once]]
        - [[/say The top of the tower is open to the sea. The great bell lies on its side, and wound round it is something green and glossy, with a piece of shell on its head. It has been sucking the clapper.]]
        - [[/say When it sees you, it wags forty feet of tail. Far below, another field goes under. It keeps every inch of itself clear of the lightning rod.]]
        - [[/if pyre is spared]] [[/say It tips its head just as the one in the Hollow Star did. That one turned out all right.]]
        - [[/if pyre is slain]] [[/say It tips its head just as the one in the Hollow Star did. You wish that it wouldn't.]]
        - [[/if betrayed]]
          - [[/say A man in grey is sitting in the window, with a tuning fork, a notebook and a flask of tea.]]
          - [[/say The listener: Don't mind me. Kill it or free it, it gives the same note. We're all so grateful.]]
      - [[/else]] [[/say The hatchling is delighted that you have come back.]]
      - [[/go #The nest]]

      ## The nest

      - [[/choice Deal with the listener]] [[/if betrayed and not belfryFork]] [[/go #The listener]]
      - [[/choice Think how to get it to sea]] [[/if not (have Parson's Hand Bell and belfrySluice and beaten @eels-in-the-race)]]
        - [[/say It stares and stares at the horizon. It would go, if it had something to follow and a clear road.]]
        - [[/if not have Parson's Hand Bell]] [[/say It loves a bell, but you can't carry this one. There is a smaller in the crypt.]]
        - [[/if not belfrySluice]] [[/say The only gap in the sea wall is the sluice, and its gate isn't pinned open.]]
        - [[/if not beaten @eels-in-the-race]] [[/say It would have to go on the ebb, and at low water the race is full of eels. It has a burnt nose already.]]
        - [[/go #The nest]]
      - [[/choice Ring it out to sea]] [[/if have Parson's Hand Bell and belfrySluice and beaten @eels-in-the-race]] [[/go #The ebb]]
      - [[/choice Fight it]] [[/go #The fight]]
      - [[/choice Back away, smiling]] [[/exit]] [[/say It watches you all the way to the stairs. It can wait.]]

      ## The listener

      - [[/say The listener: I only write down what the fork does. I haven't any ear myself.]]
      - [[/choice Offer him the widow's dumpling]] [[/if belfryDumpling]] [[/set belfryFork]]
        - [[/say He has nothing to eat it with but the fork. It doesn't come off. He scrapes away what he can, and doesn't notice that he is now a quarter tone flat.]]
      - [[/choice Give him Flue and Tinder's regards]] [[/if singers is friends]] [[/set belfryFork]]
        - [[/say The listener: They got out? And it's all right, out there? Well. My hand is very cold. I shouldn't wonder if it slipped.]]
      - [[/choice Bend his fork on the sly]] [[/once]]
        - [[/check dex]]
          - [[/pass]] [[/set belfryFork]] [[/say You admire it, and hand it back. It is very nearly the same shape.]]
          - [[/fail]] [[/say The listener: Please don't. I had to sign for it.]]
      - [[/choice Ask him whom he lost]] [[/once]]
        - [[/check cha]]
          - [[/pass]] [[/set belfryFork]] [[/say The listener: My brother. He had the boathouse here. He'd have liked this animal. I think that I may mishear.]]
          - [[/fail]] [[/say The listener: That's kind. But it will all be made up to us on Thursday.]]
      - [[/choice Let him be]]
      - [[/go #The nest]]

      ## The fight

      - [[/fight @the-bell-chamber]]
        - [[/round 2]] [[/once]] [[/say When it draws the water back, sting it with lightning.]]
        - [[/choice Jingle the hand bell]] [[/if have Parson's Hand Bell]] [[/once]] [[/say Every head in the tower turns to listen.]] [[/stun foes]]
        - [[/choice Topple the lightning rod]] [[/once]] [[/say It comes down with all last Thursday's thunder still in it.]] [[/damage 1d6 lightning to foes]]
        - [[/choice Ring it out to sea, after all]] [[/if have Parson's Hand Bell and belfrySluice and beaten @eels-in-the-race]] [[/set belfryLed]] [[/settle]]{It would rather play}
        - [[/won]]
          - [[/if belfryLed]] [[/go #The ebb]]
          - [[/go The sea lets go]]

      ## The ebb

      - [[/set belfryLed]] [[/set tide low]] [[/picture marsh]] [[/music battle]]
      - [[/say You tumble into the punt, and ring. The sea turns for the sluice, and takes you with it. Behind you the tower unwinds, and the whole green length of it comes after, squealing with joy.]]
      - [[/say Chimneys are coming up ahead, very fast.]]
      - [[/choice Pole between them]]
        - [[/check dex +2]]
          - [[/pass]] [[/say Left, right, left. It goes through them instead.]]
          - [[/fail]] [[/say You meet the baker's. It nudges you off again, helpfully, with its teeth.]] [[/damage 1d4]]
      - [[/choice Follow the lights in the water]] [[/if belfryCalled]] [[/say Sixty people have left their supper to stand along the channel with candles. You don't touch a brick.]]
      - [[/choice Ask Old Gulliman to clear the way]] [[/if quest @a-guest-for-dinner done]] [[/say @the-guest: Chimneys? Well, if nobody else is having them.]]
      - [[/say The gate goes by overhead, and the pin holds. Then there is nothing on any side but sea. It stops, and looks at that. It looks back at the bell.]]
      - [[/choice Hold the clapper still]] [[/say It waits. Then, a long way out, a buoy tolls.]]
      - [[/choice Tell it that there are whales]] [[/say It doesn't know the word, but it likes the size of it.]]
      - [[/picture shore]] [[/music]]
      - [[/say It shrugs off the last of its baby skin, sings one low note, and goes. It takes some time to finish going. Where it dives, a soft rain starts, and walks inland.]]
      - [[/exit]] [[/settle @the-bell-chamber]]{Rung out to sea}
      - [[/set tide high]] [[/say You ring up just enough tide to get back to the tower.]] [[/picture]] [[/go The sea lets go]]
  - name: The sea lets go
    text: |
      - [[/exit]]
      - [[/if not brine]]
        - [[/if belfryLed]] [[/set brine spared]] [[/set spared +1]]
        - [[/else]] [[/set brine slain]] [[/say It lays its head on the great bell, and sings one low note. The bell goes on with it for a while afterwards.]]
        - [[/if not first]] [[/set first brine]]
        - [[/if betrayed and belfryFork]] [[/set falseNote]] [[/say The listener writes down the note, blots it, and goes off to his boat. It is a lovely note. It is not the one that you heard.]]
        - [[/else]] [[/if betrayed]] [[/say The listener writes down the note, underlines it, and is down a rope and into his boat before you can turn round. He waves.]]
        - [[/else]] [[/if craters >= 1]] [[/say Below the window, somebody in grey calls "Oh, well done!" and rows away. Something in his pocket is humming.]]
        - [[/else]] [[/say Below the window, a grey figure is rowing away among the chimneys. Something in its hand is humming the same note.]]
        - [[/set craters +1]]
      - [[/say The sea lets go. It slides back off the fields with a long sigh, and there are the hedges, just where they were. Only the crater keeps its share.]]
      - [[/say Something small is ringing in the wreck of the nest: the Brine Chime. Beside it are the church plate, and an axe of old ice that the baby kept for its gums.]] [[/treasure @church-plate]]
      - [[/quest @the-brine-chime: 2]] [[/quest @the-brine-chime: done]]
      - [[/enter @maud-heronshaw]]
      - [[/if brine is spared]] [[/say @maud-heronshaw (glad): Ahoy, the tower! Forty years on the water, and I never saw a punt do that. You can have a job whenever you like.]]
      - [[/else]] [[/say @maud-heronshaw: Ahoy, the tower. That's nine fields back, and my town. I'll be glad tomorrow. It had a nice snore.]]
      - [[/if belfryAunt]] [[/say You give her the widow's message. She has to look at the weather for a bit.]]
      - [[/if not (quest @supper-for-the-drowned done and quest @a-guest-for-dinner done and quest @hold-the-sluice done)]] [[/say @maud-heronshaw: If you've errands left in Saltney, it isn't going anywhere. I'll be at the landing.]]
      - [[/choice Take the punt to Stiltmarket]] [[/set belfryRoom landing]] [[/exit @maud-heronshaw]] [[/travel @stiltmarket]]
      - [[/choice Stay in Saltney a while]] [[/exit @maud-heronshaw]]
  - name: 10. The Well Yard
    text: |
      The toy boat must be freed at low water, and then floated up by someone standing here with the hand bell.

      - [[/set belfryRoom well]]
      - [[/if belfryPendant]] [[/say The toy boat sits on the rim of the well, home from sea.]] [[/end]]
      - [[/once]] [[/say A walled yard, a pear tree hung with mussels, and a well too narrow for anyone over six. Far down it lies a toy boat, with something blue for cargo. The bucket has fallen on top of it.]]
      - [[/go #The well]]

      ## The well

      - [[/if belfryBoat]] [[/say The boat is free. It only wants a tide to bring it up, and somebody here to catch it.]]
      - [[/else]] [[/say The boat will never float with that bucket on it.]]
      - [[/choice Fish for the bucket with a rope]] [[/if not belfryBoat and have rope]] [[/set belfryBoat]] [[/say Up it comes, with a crab at the helm.]] [[/go #The well]]
      - [[/choice Mend the windlass]] [[/if not belfryBoat]]
        - [[/skill devices]]
          - [[/pass]] [[/set belfryBoat]] [[/say It shrieks, and winds, and up comes the bucket.]]
          - [[/fail]] [[/say The handle goes round by itself, and finds your shin.]] [[/damage 1]]
        - [[/go #The well]]
      - [[/choice Ask Old Gulliman to reach]] [[/if not belfryBoat and quest @a-guest-for-dinner done]] [[/set belfryBoat]]
        - [[/say Forty feet of tongue go down the well. There is a crunch.]] [[/say @the-guest: Oak. I left the boat, as it seemed to be somebody's.]] [[/go #The well]]
      - [[/choice Ring the tide in]] [[/if belfryBoat and have Parson's Hand Bell]] [[/go #Afloat]]
      - [[/choice Leave the well alone]]

      ## Afloat

      - [[/say You climb on the wall, and ring. The well clears its throat. Up comes the little boat, turning round and round, with MAUD on its bow and a pendant round its mast.]]
      - [[/set belfryPendant]] [[/treasure wellspring pendant]] [[/set tide low]] [[/say You ring again, and climb down into the mud.]]
