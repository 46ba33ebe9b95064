name: The Queen in the Glass
chapter: 5
brings: [highglass, mirror-deep, the-mirror-deep, doctor-azimuth]
pages:
  - name: Running the chapter
    text: |
      The largest egg fell on a summer palace, and hatched at once. The court was gone in an instant, but its reflections were fused into the glass. The queen's still reigns, as the @[glass-regent], and she is calling in the reflections of the living to fill her empty rooms. She wears the piece of shell that rings, and it won't give its true note until she lets go.

      The west wing is what was, and the east is its reflection. What is safe on one side is dangerous on the other, and what is done on one side happens on both. The throne stands on the line between them, so the queen has no twin. The way to her is flooded until the wheel in room 6 is turned.

      If you ran earlier chapters by hand, press whichever is true: [[/set singers friends]]{The singers were befriended} [[/set clinker friend]]{So was the mole} [[/set pim]]{Pim came home} [[/set brine spared]]{The serpent went free} [[/set prism spared]]{So did the imago} [[/set betrayed]]{The Choir has taken two chimes}

      - [[/picture mirror]]
      - [[/if mirror]]
        - > The plain is only glass now. You look down, and somebody who needs a wash looks back. The stair is still open.
        - [[/scene @the-mirror-deep]] [[/end]]
      - [[/once]]
        - > The desert is one sheet of green glass, and you walk across it on the soles of your own feet. Other people are going the same way, underneath. There is nobody on top of them.
        - [[/if brine is spared]] [[/say A shower has come in from the sea, where something long is playing. It is the first rain here in eleven years, and it doesn't know where to soak in.]]
        - [[/if brine is slain]] [[/say The wind from Saltney has laid a crust of salt on the glass. There has been no rain behind it.]]
        - [[/if prism is spared]] [[/say Wings pass over, very high up, and the whole plain turns to stained glass for as long as it takes.]]
        - [[/if prism is slain]] [[/say Colours from the Prism Wood have blown out here and stuck. They lie about like the scales of a moth.]]
        - > They are the missing reflections of Highglass. Doctor Azimuth's is among them, with its hair half done. The doctor wants all forty home. And if you should see a book down there, written backwards, she wants that.
        - [[/quest @the-mirror-chime]] [[/quest @the-backward-book]]
        - > Ahead, the weathercocks of a palace stick out of the ground. There are two of each. A stair goes down between them.
      - [[/else]] [[/say The stair is where you left it. Far below, they are still playing the same waltz.]]
      - [[/scene @the-mirror-deep]]
  - name: 1. The Vestibule
    text: |
      The vases teach the rule. The hand mirror in the left one is wanted in rooms 4, 7 and 9.

      - [[/once]]
        - > The stair comes down into a hall, with a passage to the west and another to the east. There is a vase to your left, and another to your right. Even the cracks match.
        - > Your reflections come down the stair a moment after you do, and go on through the north door without you.
        - > Scratched on the floor, the right way round, is: LEFT IS RIGHT. RIGHT IS WRONG. I AM GOING HOME. J.C.
        - [[/if jessamy >= 2]] [[/say Underneath, smaller: IF IT'S YOU, MIND THE CHEST WITH THE PUPPIES.]]
        - [[/if not craters and not betrayed]] [[/say Somebody in sandals has been in before you, and has tracked ash across the floor. The prints go back up the stair, on tiptoe.]]
        - [[/if craters and not betrayed]]
          - > On the bottom step stands a bottle, with a label in a round hand: "For the travellers. You are doing so well. From a friend." It smells faintly of ash.
          - [[/treasure healing potion]] [[/set palaceHelped]] [[/door Wizard's Door unlock]]
        - [[/if betrayed]] [[/say A card is propped on the bottom step. "Gone round by the roof. Please don't start without me. Brother Damper, Listener."]]
      - [[/if not vasesBroken]] [[/go #The vases]]

      ## The vases

      - [[/choice Tap the left vase]] [[/once]]
        - > Something clinks inside it. Across the hall the right vase wobbles, with nobody near it, and bristles like a cat.
        - [[/go #The vases]]
      - [[/choice Break the left vase]]
        - > It falls apart like an orange. Behind you the right one bursts, and fills a yard of empty air with splinters.
      - [[/choice Break the right vase]]
        - > It is full of splinters, and has been saving them up.
        - [[/trap dex 1d3]]
        - > Across the hall the left one falls apart, quite gently.
      - [[/choice Leave them be]] [[/end]]
      - [[/set vasesBroken]] [[/say Among the pieces of the left vase is a lady's looking glass. Somebody hid it there in a hurry.]]
      - [[/treasure 25 GP, hand mirror]]
  - name: 2. The Kennels
    text: |
      The hounds lie against the north door, so neither it nor its twin in room 3 will open. The chest is [[/treasure @kennel-chest]]. It is safe, but they guard it.

      - [[/once]]
        - > Lightning has been in here, and has left its roots behind. They have baskets with their names on, and glass balls to chew. A chest stands by the west wall.
      - [[/if beaten @the-royal-kennels]]
        - [[/if kennelFriends]] [[/say The hounds have burrowed under their blankets. Small sparks come out when they snore.]]
        - [[/else]] [[/say The baskets are empty, and the floor crunches.]]
        - [[/end]]
      - > The hounds are lying against the north door. They lift their heads, and their hackles crackle.
      - [[/if puppiesTeased]] [[/say One of them has its ear turned inside out, and knows who did it.]]
      - [[/else]] [[/once]] [[/say One of them stops growling to chase its tail, and looks mortified. Far off to the east, something small is yapping.]]
      - [[/choice Throw a knife for them]] [[/pay 1 knife]]
        - > It is iron, and lightning can't help itself. They pour after it, worry it to a stub and take that to bed.
        - [[/go #Good dogs]]
      - [[/choice Throw one of Mister Clinker's nails]] [[/if clinker is friend]]
        - > You have been finding them in your hems ever since the Hollow Star. The hounds have never smelt anything so iron. They take it to bed with them.
        - [[/go #Good dogs]]
      - [[/choice Shift them by force]] [[/go #The hounds]]
      - [[/choice Keep to the wall, and leave them]]

      ## The hounds

      - [[/fight @the-royal-kennels]]
        - [[/choice Shout "Sit!"]] [[/once]] [[/check cha +2]]
          - [[/pass]] [[/say They were very well brought up. They are sitting before they have thought about it.]] [[/stun foes]]
          - [[/fail]] [[/say They take orders only from royalty.]]
        - [[/won]] [[/say The last of them goes out with a snap. Far off to the east, the yapping stops.]] [[/go #The doors]]

      ## Good dogs

      - [[/set kennelFriends]] [[/settle @the-royal-kennels]]{Good dogs} [[/go #The doors]]

      ## The doors

      - [[/door West Kennel Door open]] [[/door East Kennel Door open]]
      - > With nothing lying against it, the north door swings open. On the other side of the palace, so does another.
  - name: 3. The Kennels, Reflected
    text: |
      Whatever is done to the puppies is done to the hounds in room 2. Here it is the chest that bites: [[/treasure @kennel-chest-reflected]]. Opening its twin first sets it off in an empty room.

      - [[/once]] [[/say This room is full of baskets, with the names on backwards. A chest stands by the east wall.]]
      - [[/if not kennelChestSpent]] [[/say The chest is humming, and the hair on your arms leans toward it.]]
      - [[/if beaten @the-royal-kennels]]
        - [[/if kennelFriends]] [[/say Glass puppies are asleep in a heap, chinking as they breathe.]]
        - [[/else]] [[/say Some glass puppies have got behind the baskets. They are badly chipped, and won't come out for you.]]
        - [[/end]]
      - > Glass puppies are tumbling about in front of the north door. They are delighted to see you. They weigh nothing, yet the door won't budge.
      - [[/go #The puppies]]

      ## The puppies

      - [[/choice Turn one's ear inside out]] [[/once]] [[/set puppiesTeased]]
        - > It is thrilled. From the far side of the palace comes a bark like a tree being struck.
        - [[/go #The puppies]]
      - [[/choice Put your shoulder to the door]] [[/once]]
        - > It gives an inch, and meets something heavy that isn't there. Away to the west, something heavy growls.
        - [[/go #The puppies]]
      - [[/choice Pat them, and put them to bed]]
        - > It takes some time, since they keep getting out again. Away to the west there is a puzzled rumble, then the creak of wicker, then a snore.
        - [[/go 2. The Kennels#Good dogs]]
      - [[/choice Tear yourselves away]]
  - name: 4. The Ballroom
    text: |
      The doubles guard the queen's door, and so does the quicksilver until room 6's wheel is turned. The side doors are bolted from the pantries.

      - [[/if mirror]] [[/say The floor is empty. Somebody has left a shoe, and so has somebody on the other side.]] [[/end]]
      - [[/once]]
        - > Hundreds of reflections are dancing round a great oval floor, with nobody to cast them. Two harps are playing themselves. You see the baker from Highglass, who has been waltzing for a week and is crying a little.
        - > Doctor Azimuth's goes by. It points to the west wall, then to the east, and lays its palms together. It has the look of someone explaining a thing for the third time.
      - [[/if beaten @the-ballroom]] [[/go #The queen's door]]
      - > Your own reflections are waiting in the middle of the floor, with their swords out. They mean to keep you from the north door.
      - [[/if not silverDrained]] [[/say So does a lake of quicksilver, behind them.]]
      - [[/choice Ask yourselves to dance]] [[/once]]
        - [[/check cha]]
          - [[/pass]] [[/say Nobody at this court can refuse. You both try to lead, and then you both give way. At the end they are swept off into the crowd, looking back fondly.]] [[/go #Partners]]
          - [[/fail]] [[/say You tread on your own foot. Neither of you is prepared to apologise.]] [[/go #The doubles]]
      - [[/choice Walk past them backwards]] [[/if doublesKnown]]
        - > They turn their backs too, and so lose sight of you. They can't think what you might be doing. They are last seen reversing into the harps.
        - [[/go #Partners]]
      - [[/choice Have the wushi stand perfectly still]] [[/if party has wushi]]
        - > One double has to stand as still as that, and the rest run into it. It has none of the training. After a minute they all go and lie down.
        - [[/go #Partners]]
      - [[/choice Draw, since they have]] [[/go #The doubles]]
      - [[/choice Sit this one out]]

      ## The doubles

      - [[/fight @the-ballroom]]
        - [[/round 1]] [[/say They know every stroke that you do, and will punish a wild one. They have never had to cast a spell or loose an arrow.]]
        - [[/choice Fight with your back turned]] [[/once]] [[/check dex]]
          - [[/pass]] [[/say They all turn round to match, and stab the air.]] [[/stun foes]]
          - [[/fail]] [[/say It is just as difficult as it sounds.]]
        - [[/won]] [[/say The pieces slide together, and go off to dance with a limp.]] [[/go #The queen's door]]

      ## Partners

      - [[/settle @the-ballroom]]{Outstepped} [[/go #The queen's door]]

      ## The queen's door

      - [[/if queenDoorOpen]] [[/say The dance goes on. The queen's door stands open to the north.]] [[/end]]
      - [[/if not silverDrained]]
        - > The north end of the floor lies under deep quicksilver, and the queen's door is beyond it. It is fed by two pipes, from the west and from the east. Somebody has left a tap running.
        - [[/end]]
      - > The quicksilver has gone from the north door. It has two hand prints in place of a handle, a left and a right. They are narrow, and have seams.
      - [[/choice Lay a glove in each print]] [[/if have Left-Hand Glove and have Right-Hand Glove]]
        - > The door knows those gloves. It all but curtseys, and you take them with you.
      - [[/choice Use one glove, and the hand mirror]] [[/if have hand mirror and (have Left-Hand Glove or have Right-Hand Glove) and not (have Left-Hand Glove and have Right-Hand Glove)]]
        - > You lay the glove in one print, and show the other its reflection. In this house, that counts.
      - [[/choice Have the thief feel for the catch]] [[/if party has thief]] [[/once]]
        - [[/skill locks -1]]
          - [[/pass]] [[/say There are two catches, of course. But only one of them needs picking.]]
          - [[/fail]] [[/say The door can tell a bare hand when it feels one.]] [[/go #The queen's door]]
      - [[/choice Break it in]]
        - > It is only glass. It comes down on you in sheets, and the harps miss a beat.
        - [[/trap dex 1d4 half]]
      - [[/choice Not yet]] [[/end]]
      - [[/set queenDoorOpen]] [[/door Queen's Door open]] [[/quest @the-mirror-chime: 1]]
  - name: 5. The Pantry
    text: |
      This room is safe. Its wheel has melted, so the quicksilver can be drained only from room 6.

      - [[/once]] [[/set pantrySeen]]
        - > A boy in a ruff is standing among the shelves, holding a cushion with one glove on it. He is quite flat. When he turns to bow, he disappears for a moment.
        - [[/if not silverDrained]] [[/say Quicksilver has filled the north end of the room, where there is a door. A great wheel on the west wall is marked DRAIN.]]
        - [[/say @the-last-page]]
      - [[/else]] [[/say The pantry is quiet, and smells of very old cake.]]
      - [[/go #The pantry]]

      ## The pantry

      - [[/choice Talk to the boy]] [[/say @the-last-page]] [[/go #The pantry]]
      - [[/choice Turn the wheel]] [[/if not silverDrained]] [[/once]]
        - > It melted on the day, and has set again in one piece with the wall. No strength will ever turn it from this side.
        - [[/say @the-last-page: It got rather hot. I don't suppose that a reflection would have felt it.]]
        - [[/go #The pantry]]
      - [[/choice Unbolt the east door]] [[/if not servantsDoors]]
        - [[/go #The bolt]]
      - [[/choice Rest among the flour sacks]] [[/once]]
        - > The boy keeps watch. It is what he is best at, and you wake as good as new. There was only the one cake.
        - [[/heal all]] [[/go #The pantry]]
      - [[/choice Move on]]

      ## The bolt

      - [[/set servantsDoors]] [[/door West Servants' Door open]] [[/door East Servants' Door open]]
      - > It opens on the ballroom. Right across the floor, between the dancers, you see another door open by itself.
      - [[/go #The pantry]]
  - name: 6. The Pantry, Reflected
    text: |
      The scorpion does whatever the boy in room 5 does, and he feels whatever is done to it. The north wall has a secret door, which opens when the study's does.

      - [[/if beaten @the-other-pantry]]
        - [[/say The shelves are full of jars, with the labels on backwards.]] [[/go #The wheel]]
      - [[/once]] [[/say Something green is standing among the shelves, in front of a great bright wheel. It has eight legs. Quicksilver has filled the north end of the room.]]
      - [[/if boyFacesWall]]
        - > The scorpion has put down its cushion, and is standing with its face to the wall. It shuffles its feet. When you help yourselves to the glove, it edges politely behind the shelves.
        - [[/settle @the-other-pantry]]{Sent to the corner} [[/go #The wheel]]
      - [[/if have Left-Hand Glove]] [[/say The scorpion's cushion still has a glove on it, for it has put a claw on top. It bows, just as the boy did. Then it scratches its neck, where a ruff would be.]]
      - [[/else]] [[/say The scorpion is holding a cushion, with one glove on it. It bows. It seems to be copying somebody much smaller.]]
      - [[/choice Throw a lit torch down the passage]] [[/pay 1 torch]]
        - > It drops the cushion and goes after the warmth. From the far side of the palace comes a boy's voice, saying "Oh! Where am I going?", and a bump.
        - [[/settle @the-other-pantry]]{Led astray} [[/go #The wheel]]
      - [[/choice Take the glove from it]]
        - [[/fight @the-other-pantry]]
          - [[/round 1]] [[/say It is hot glass, and ticks as it moves. Anything really cold would crack it.]]
          - [[/won]] [[/set boyCracked]] [[/say It splits from end to end. On the far side of the palace, somebody says "Ow," and then, "Sorry."]] [[/go #The wheel]]
      - [[/choice Bow back, and keep your distance]]

      ## The wheel

      - [[/if not silverDrained or not servantsDoors or (pantrySeen and not towerDoors)]]
        - [[/choice Turn the wheel marked NIARD]] [[/if not silverDrained]] [[/set silverDrained]]
          - > It spins at a touch. Far to the west, something that was stuck fast screams and goes round with it. The quicksilver sinks away: here, and there, and in the ballroom between.
          - > It leaves the north wall bare. There is no door in it, though the floor is worn as if there were.
          - [[/go #The wheel]]
        - [[/choice Push where the boy's room has a door]] [[/if silverDrained and pantrySeen and not towerDoors]]
          - > It has a handle, too, once you stop looking. A piece of the wall swings in, and a lock gives way in the west.
          - [[/set towerDoors]] [[/door Treasury Wall open]] [[/door Wizard's Door open]] [[/go #The wheel]]
        - [[/choice Unbolt the west door]] [[/if not servantsDoors]]
          - [[/set servantsDoors]] [[/door West Servants' Door open]] [[/door East Servants' Door open]]
          - > It opens on the ballroom. Right across the floor, another door opens by itself, and a small flat face looks out.
          - [[/go #The wheel]]
        - [[/choice Move on]]
  - name: 7. The Wizard's Study
    text: |
      The mirrors are the twins of those in room 8. The chest is [[/show @wizards-desk]], which holds the book and the acid. Reading the book unlocks the @[black-wizard].

      - [[/if not towerDoors]]
        - [[/set towerDoors]] [[/door Treasury Wall open]]
        - > As the door opens, a piece of wall grinds open in the east wing.
      - [[/once]]
        - [[/if palaceHelped]] [[/say Somebody has oiled the lock for you, and left a grey thread on it.]]
        - > A shadow is burnt on to the wall, with one finger raised, as if it had just understood something. Six tall mirrors stand about the room on swivels. A book lies open on the desk, and it is written backwards.
      - [[/else]] [[/say The shadow on the wall is still just about to say something.]]
      - [[/go #The study]]

      ## The study

      - [[/if not wizardRead or not swivelsTurned]]
        - [[/choice Read the book in a tall mirror]] [[/if not wizardRead and not swivelsTurned]] [[/set readingInStudy]] [[/go The wizard's notes#Reading]]
        - [[/choice Read it in the hand mirror]] [[/if not wizardRead and swivelsTurned and have hand mirror]] [[/set readingInStudy]] [[/go The wizard's notes#Reading]]
        - [[/choice Turn the mirrors to the wall]] [[/if not swivelsTurned]] [[/set swivelsTurned]]
          - > They turn easily, and yet each feels as if something were hanging on to it. From the east come six indignant squeaks.
          - [[/go #The study]]
        - [[/choice Turn the mirrors back]] [[/if swivelsTurned and not wizardRead]] [[/set swivelsTurned off]]
          - > They come round much faster than you pushed them.
          - [[/go #The study]]
        - [[/choice Move on]]
  - name: 8. The Treasury
    text: |
      A mirror that sees someone burns them. Any crossing that isn't seen unlocks the @[dusk-prowler], and it can be tried until it works. The chest is [[/show @royal-treasury]].

      - [[/if not towerDoors]]
        - [[/set towerDoors]] [[/door Wizard's Door open]]
        - > As the wall opens, a lock gives way in the west wing.
      - [[/once]] [[/quest @the-thief-with-no-reflection]]
        - > Six tall mirrors stand about the room on swivels. Between them is a chest of black iron. Its shadow is wearing a helmet.
      - [[/if quest @the-thief-with-no-reflection done]] [[/go #The sentry]]
      - [[/if swivelsTurned]]
        - > Every mirror has its face to the wall, and is straining to look over its shoulder. You stroll between them.
        - [[/go #Unseen]]
      - > The mirrors swing round to look at the door. Where their glances cross, a moth goes up in smoke.
      - [[/go #The crossing]]

      ## The crossing

      - [[/choice Slip between their glances]]
        - [[/skill stealth]]
          - [[/pass]] [[/say You keep to the edge of each, where a mirror sees only frame, and hang your coats over them from behind.]] [[/go #Unseen]]
          - [[/fail]] [[/say You catch your own eye.]] [[/damage 1d6 radiance]] [[/go #The crossing]]
      - [[/choice Put out every light, and go by touch]]
        - [[/check wis]]
          - [[/pass]] [[/say A mirror in the dark is only a cold wall. It is slow work, and mostly shins. You hang a coat on each as you find it.]] [[/go #Unseen]]
          - [[/fail]] [[/say A buckle strikes a spark from the floor. One is all that they need.]] [[/damage 1d6 radiance]] [[/go #The crossing]]
      - [[/choice Wrench a mirror round]] [[/once]]
        - > You would have to walk up to it, and it is watching you think so. It would be easier to turn one that didn't mind.
        - [[/go #The crossing]]
      - [[/choice Stay by the door]]

      ## Unseen

      - > Nothing saw you. There is a knack to it, and you could teach it.
      - [[/quest @the-thief-with-no-reflection: done]] [[/go #The sentry]]

      ## The sentry

      - [[/if vesperRelieved]] [[/say The mirrors are sulking, and there is nothing left to guard.]] [[/end]]
      - > The chest is locked. Its shadow stands to attention, as it has for eleven years.
      - [[/if vesperKnown]]
        - [[/choice Tell the shadow that it is relieved]]
          - > The shadow salutes, and the lock turns over by itself.
          - [[/treasure @royal-treasury]]
        - [[/choice See to the lock yourselves]]
  - name: 9. The Throne Room
    text: |
      The @[glass-regent] has three phases. In the last she winds up to burst, and acid spoils that.

      She can be told instead. Her gloves, the book, the boy and plain words each add 1 to `queenDoubt`, before the fight or in it. At 3 she will look in a hand mirror.

      - [[/if mirror is spared]] [[/say A tall glass figure sits on the throne, with its eyes shut. It has eyes now. There is nobody in it, and it looks rested.]] [[/end]]
      - [[/if mirror]] [[/say The throne is empty. Somebody has swept the pieces into one neat heap.]] [[/end]]
      - [[/if beaten @the-audience]] [[/go #Broken]]
      - [[/once]]
        - > The roof is half an eggshell, a hundred feet across. Pale patches on the walls show where twelve mirrors used to hang.
        - [[/if wyrm]] [[/say You have met what came out of that shell. It asked you the way.]]
        - > On the throne, on the very line where the two halves meet, sits a tall woman made of glass. She is the only thing in the palace that there is only one of. She wears a sliver of the shell at her throat.
        - > Where her face should be is a mirror. It has shown everyone who ever stood here, and never once her.
      - [[/enter @glass-regent]]
      - [[/say @glass-regent: You are late. Everyone is late. We have been waiting since luncheon for Our gloves, and have had to send out for more guests.]]
      - [[/if betrayed and not damperFoiled]] [[/go #The listener]]
      - [[/go #The audience]]

      ## The listener

      - [[/once]]
        - > A rope hangs through a crack in the shell. At the end of it, in a sling, sits a man in grey with a tuning fork and a notebook.
        - [[/say Brother Damper: Don't mind me. She'll give the note when she goes, whichever way you do it. I only write it down.]]
      - [[/else]] [[/say Brother Damper is still in his sling. He has sharpened his pencil.]]
      - [[/choice Whistle for the hounds]] [[/if kennelFriends]]
        - > A tuning fork is an iron stick. Lightning goes up the rope and comes down wagging. He will have to do it by ear, and he has no ear.
        - [[/set damperFoiled]]
      - [[/choice Give him news of Flue and Tinder]] [[/if singers is friends]]
        - [[/say Brother Damper: They're alive? You had tea? We were told that you'd... I see. Do you know, I think that I have a cold coming. I may hear it flat.]]
        - [[/set damperFoiled]]
      - [[/choice Have the thief bend his fork]] [[/if party has thief]] [[/once]]
        - [[/skill steal +2]]
          - [[/pass]] [[/say It is out of his sleeve, under a heel and back again before he has turned the page.]] [[/set damperFoiled]]
          - [[/fail]] [[/say He hauls himself up a yard, reproachfully.]] [[/go #The listener]]
      - [[/choice Ask who presented him at court]] [[/once]]
        - [[/check cha]]
          - [[/pass]] [[/say @glass-regent: Nobody did. And he is sitting in Our presence.]] [[/say She points, and his notebook is a smell of smoke.]] [[/set damperFoiled]]
          - [[/fail]] [[/say @glass-regent: He says that We have a lovely voice. He may dangle.]] [[/go #The listener]]
      - [[/choice Leave him hanging]]
      - [[/go #The audience]]

      ## The audience

      - [[/if queenDoubt >= 3]] [[/say Her hand keeps straying to her face. She would look now, if there were anything to look in.]]
      - [[/choice Return her gloves]] [[/if have Left-Hand Glove and have Right-Hand Glove and not queenGloves]] [[/once]]
        - > She puts the left glove on what she takes for her left hand. The thumb is on the wrong side. She tries the other.
        - [[/say @glass-regent: These have been made backwards.]]
        - [[/choice "We'll have the glover flogged, ma'am."]]
          - [[/say @glass-regent: Do. How nice to have it explained.]]
        - [[/choice "They fitted you that morning, ma'am."]] [[/set queenGloves]] [[/set queenDoubt +1]]
          - [[/say @glass-regent: They did. And Our ring was on the other hand. We had noticed that. We thought it best not to.]]
        - [[/go #The audience]]
      - [[/choice Hand her the wizard's book]] [[/if have Backward Book and not queenBook]] [[/once]]
        - > She reads it straight off, with no mirror, as far as the word that it ends in the middle of.
        - [[/say @glass-regent: What a clear hand he has. It was always such a scrawl. But why does he not finish?]]
        - [[/choice "He was on his way to tell you."]] [[/set queenBook]] [[/set queenDoubt +1]]
          - [[/say @glass-regent: It is forty steps from his door. He has been a very long time about forty steps.]]
        - [[/choice "He melted. So did you."]]
          - [[/say @glass-regent: We do not hear remarks of that kind.]]
          - > She really doesn't. You can see it slide off.
        - [[/go #The audience]]
      - [[/choice Call for the boy]] [[/if boyWillTell and not queenBoy]] [[/once]]
        - > He slides in along the floor, stands up, and can't get a word out. He looks at you.
        - [[/choice Say it for him]]
          - [[/say @glass-regent: We do not take Our news from strangers. Stand up straight, child.]]
        - [[/choice Wait]] [[/set queenBoy]] [[/set queenDoubt +1]]
          - [[/say @the-last-page (sad): Please, Your Majesty, I ought to be twenty-one.]]
          - [[/say @glass-regent: Nonsense. You are ten. You have been ten for... oh, for years.]]
        - [[/go #The audience]]
      - [[/choice Tell her about the day the sky fell]] [[/if not queenTold]] [[/once]]
        - [[/check cha +@queenDoubt]]
          - [[/pass]] [[/set queenTold]] [[/set queenDoubt +1]] [[/say @glass-regent: We do recall that it was very bright. We sent someone to see about the blinds.]] [[/go #The audience]]
          - [[/fail]] [[/say @glass-regent: That is treason, and in very poor taste.]] [[/go #The sentence]]
      - [[/choice Hold up the hand mirror]] [[/if have hand mirror]]
        - [[/if queenDoubt >= 3]] [[/settle @the-audience]]{She has seen} [[/go #Told]]
        - > It is too soon. She has not begun to wonder enough, and turns her head away.
        - [[/say @glass-regent: We had those taken down. How dare you bring one in.]]
        - [[/go #The sentence]]
      - [[/choice End her reign by force]] [[/go #The sentence]]
      - [[/choice Bow, and withdraw]] [[/exit]]

      ## The sentence

      - [[/exit]]
      - [[/fight @the-audience]]
        - [[/round 1]] [[/pips queenDoubt 3]]{Her doubts}
        - [[/round 2]] [[/if wizardRead]] [[/say You remember the wizard's margin. When she cracks and begins to sing, that is the moment for acid.]]
        - [[/round each]] [[/if queenDoubt >= 3]] [[/once]] [[/say Her hand keeps straying to her face. She would look in a mirror now.]]
        - [[/choice Throw acid at her]] [[/if have acid flask]] [[/pay 1 acid flask]] [[/damage 2d8 acid to Glass Regent]]
        - [[/choice Show her that the gloves don't fit]] [[/if have Left-Hand Glove and have Right-Hand Glove and not queenGloves and queenDoubt < 3]] [[/check dex]]
          - [[/pass]] [[/set queenGloves]] [[/set queenDoubt +1]] [[/say @glass-regent: That is Our left glove. Why is it on Our right hand?]]
          - [[/fail]] [[/say She won't keep her hand still.]]
        - [[/choice Read her the wizard's last page]] [[/if have Backward Book and not queenBook and queenDoubt < 3]] [[/check int]]
          - [[/pass]] [[/set queenBook]] [[/set queenDoubt +1]] [[/say @glass-regent: "How bright it is getting." Yes. We said so Ourselves.]]
          - [[/fail]] [[/say It is hard to read backwards while ducking.]]
        - [[/choice Shield the boy while he speaks]] [[/if boyWillTell and not queenBoy and queenDoubt < 3]] [[/set queenBoy]] [[/set queenDoubt +1]]
          - [[/say @the-last-page (sad): We all died, Your Majesty! I'm sorry! I ought to have said!]]
        - [[/choice Tell her, as kindly as you can]] [[/if not queenTold and queenDoubt < 3]] [[/check cha]]
          - [[/pass]] [[/set queenTold]] [[/set queenDoubt +1]] [[/say @glass-regent: Eleven years? But We have not had tea.]]
          - [[/fail]] [[/say She talks over you. She has had the training.]]
        - [[/choice Hold up the hand mirror]] [[/if have hand mirror and queenDoubt >= 3]] [[/settle @the-audience]]{She has seen} [[/go #Told]]
        - [[/won]] [[/go #Broken]]

      ## Told

      - [[/music off]] [[/enter @glass-regent]]
      - > One mirror looks into another. There is a corridor of empty frames, going on for ever, and nobody in any of them. She looks all the way to the end.
      - [[/say @glass-regent: Oh. How stupid of Us. And We have kept everyone so late.]]
      - > She unfastens the sliver of shell, and holds it out. It rings as she lets go: one note, neither high nor low.
      - [[/if not mirror]] [[/set mirror spared]] [[/set spared +1]]
      - [[/exit]] [[/go #The note]]

      ## Broken

      - [[/music off]]
      - > She comes down all at once, like a chandelier. For a moment there is a face in every piece, and it has only just been told.
      - > The sliver of shell bounces down the steps and rings: one note, neither high nor low.
      - [[/if not mirror]] [[/set mirror slain]]
      - [[/go #The note]]

      ## The note

      - [[/if betrayed]]
        - [[/if damperFoiled]] [[/set falseNote]] [[/say Brother Damper goes up his rope with something to tell the Precentor. Whatever it is, it isn't that note.]]
        - [[/else]]
          - > Overhead, Brother Damper strikes his fork and licks his pencil. The note is still ringing.
          - [[/choice Sing over it, horribly]]
            - [[/check con]]
              - [[/pass]] [[/set falseNote]] [[/say He winces, and writes down what he heard. Most of it was you.]]
              - [[/fail]] [[/say He has sat through worse at practice. He writes it down, and is hauled up out of sight.]]
          - [[/choice Let it ring]]
            - > He writes it down, blots it, and is hauled up out of sight.
      - [[/else]]
        - > High up, at a crack in the shell, something hums the same note back. A grey sleeve is drawn out of sight.
        - [[/if craters]] [[/say First it gives you a little wave.]]
      - [[/once]] [[/set craters +1]]
      - [[/if not first]] [[/set first mirror]]
      - [[/quest @the-mirror-chime: 1]] [[/quest @the-mirror-chime: 2]] [[/quest @the-mirror-chime: done]]
      - > The music stops. Hundreds of reflections stream away up the stair, and your own falls into step.
      - > Behind the throne hangs the crossbow of one Fitzwalter, captain of the guard, still humming from the note. You take it with the chime. By the door lie her petitioners' gifts, in two heaps exactly alike.
      - [[/choice Take the left heap]]
        - > It is heavy, and cold, and real. The right one dwindles as you pack.
      - [[/choice Take the right heap]]
        - > You bang your knuckles on a pane of glass. Jessamy Crake did say. You take the left one.
      - [[/treasure @petitioners-gifts]] [[/music]]
      - [[/choice Follow the reflections to Highglass]] [[/travel @highglass]]
      - [[/choice Stay, and look round]]
  - name: The boy in the ruff
    text: |
      He thinks that it was all his fault. Once he knows better, he will tell the queen.

      - [[/if not pantrySeen]] [[/say Somewhere in the west wing, a boy coughs politely.]] [[/end]]
      - [[/if mirror is spared]] [[/say @the-last-page (glad): She came by, on her way. She said that I had been very patient, and might have the afternoon off. I'm saving it.]]
      - [[/if mirror is slain]] [[/say @the-last-page (sad): I heard. I expect that you had to. I've swept her up, and I kept the pieces in order.]]
      - [[/once]]
        - [[/if not mirror]] [[/say @the-last-page: Are you the doctors? Her Majesty has been not quite herself.]]
        - [[/say @the-last-page: Do take the glove. My arms have been tired for eleven years.]]
        - [[/treasure @pages-cushion]]
      - [[/if boyCracked]] [[/say A crack runs up him from shoe to ruff. It came just as you broke the scorpion, and he is too polite to mention it.]]
      - [[/go #Questions]]

      ## Questions

      - [[/choice Ask about the two halves]] [[/once]] [[/set doublesKnown]]
        - [[/say @the-last-page: Everything on that side is the same as this side, only the other way. Including whether it kills you. If I scratch, something over there scratches.]]
        - [[/say @the-last-page: Your doubles are simpler. They can only do what you do, and they are dreadful at walking backwards.]]
        - [[/go #Questions]]
      - [[/choice Ask about the queen]] [[/if not mirror]] [[/once]]
        - [[/say @the-last-page (sad): Her Majesty doesn't know. Nobody liked to say. We took all her mirrors to the towers, and she can't use her own, you see. She is one.]]
        - [[/say @the-last-page: She won't look in a glass until she has begun to wonder. It would take three things, I should think. She never believes anything twice running.]]
        - [[/say @the-last-page: Her gloves might do for one. She trusted the wizard, too, though she made him keep his acids upstairs. Only don't flatter her, and don't be rude.]]
        - [[/go #Questions]]
      - [[/choice Ask what else is worth seeing]] [[/once]] [[/set vesperKnown]]
        - [[/say @the-last-page: The treasury has never been robbed. It seems a pity, when they went to such trouble. It's just where the study is, only not.]]
        - [[/say @the-last-page: Dame Vesper is on guard until she is relieved. Nobody has thought to say it.]]
        - [[/quest @the-thief-with-no-reflection]] [[/go #Questions]]
      - [[/choice Ask him to face the wall]] [[/if not boyFacesWall and not beaten @the-other-pantry]] [[/set boyFacesWall]]
        - [[/say @the-last-page: Have I done something? No, I don't mind. It makes a change.]]
        - > He puts down the cushion and turns round. Far to the east, a great many feet turn round too.
        - [[/go #Questions]]
      - [[/choice Mend him with a healing potion]] [[/if boyCracked]] [[/pay 1 healing potion]] [[/go #Mended]]
      - [[/choice Have the white mage mend him]] [[/if boyCracked and party has white mage]] [[/go #Mended]]
      - [[/choice Spend an hour on him with candle wax]] [[/if boyCracked]] [[/time 6 turns]] [[/go #Mended]]
      - [[/choice Ask him to tell her the truth]] [[/if not boyWillTell and not mirror]] [[/go #His fault]]
      - [[/choice Let him be]]

      ## Mended

      - [[/set boyCracked off]] [[/say @the-last-page (glad): Oh, that's better. I was seeing two of everything. Well, four.]]
      - [[/go #Questions]]

      ## His fault

      - [[/if boyCracked]] [[/say @the-last-page: I don't think that I should get there in one piece, just at present.]] [[/go #Questions]]
      - [[/say @the-last-page (sad): I couldn't. She was going out for a drive, and I was slow with the gloves. If I had run, she'd have been at the gate.]]
      - [[/choice Tell him what the wizard worked out]] [[/if wizardRead]]
        - [[/say @the-last-page (startled): Twelve miles? Then it wouldn't have mattered. Not even if I had run.]]
      - [[/choice Tell him about Pim, who is also ten]] [[/if pim]] [[/once]]
        - [[/check cha +4]]
          - [[/pass]] [[/say @the-last-page: She was two days late, and nobody was cross? They were only glad to have her back? I hadn't thought of its going that way.]]
          - [[/fail]] [[/say @the-last-page: She sounds nice. But she didn't melt anybody.]] [[/go #Questions]]
      - [[/choice Tell him that it wasn't his fault]] [[/once]]
        - [[/check cha]]
          - [[/pass]] [[/say Nobody has said it before. He asks if you would mind saying it again.]]
          - [[/fail]] [[/say @the-last-page: That's kind. But you don't know, do you? The wizard would have known.]] [[/go #Questions]]
      - [[/choice Don't press him]] [[/go #Questions]]
      - [[/set boyWillTell]] [[/say @the-last-page: Call me, then, when you're there. I can go under doors. Only let me get to it in my own time.]]
      - [[/go #Questions]]
  - name: The west chest
    text: |
      - [[/if not kennelChestSpent]] [[/set kennelChestSpent]]
        - > As the lid goes up, there is a flash and a bang in the east wing. Some other lid has gone up too, and has wasted it on an empty room.
      - [[/if not beaten @the-royal-kennels]]
        - > Those are their collars. The hounds get up.
        - [[/go 2. The Kennels#The hounds]]
  - name: The east chest
    text: |
      - [[/if kennelChestSpent]] [[/say The inside of the lid is black, and still warm.]] [[/end]]
      - [[/set kennelChestSpent]] [[/say On this side, it is the chest that bites. The flash fills the room.]]
      - [[/trap dex 1d4 lightning half]]
  - name: The wizard's drawers
    text: |
      - > You pack the book, and what was in the drawers. Two flasks are labelled VITRIOL: NOT NEAR HER MAJESTY.
  - name: The wizard's notes
    text: |
      - [[/if wizardRead or have hand mirror]] [[/go #Reading]]
      - > It is written backwards. You would need a mirror, like those in the wizard's study.

      ## Reading

      - [[/say The book: They are not stones. They are EGGS, and what lays eggs comes back for them. The largest will melt everything for twelve miles, so there is no use in running.]]
      - [[/say The book: I must tell the queen at once. How bright it is gett]]
      - > In the margin is an older note. "Glass sings before it bursts. A splash of acid clouds it, and clouded glass can't hold the note."
      - [[/if wizardRead]] [[/end]]
      - > The rest is spells, of the kind that had better be written backwards. Doctor Azimuth will be delighted, and won't sleep.
      - [[/set wizardRead]] [[/quest @the-backward-book: done]] [[/treasure @wizards-desk]]
      - [[/if readingInStudy]] [[/set readingInStudy off]] [[/go 7. The Wizard's Study#The study]]
  - name: The black chest
    text: |
      - [[/set vesperRelieved]]
      - [[/if not swivelsTurned and not quest @the-thief-with-no-reflection done]]
        - > The mirrors have watched you do that, and now they all draw breath.
        - [[/trap dex 1d6 radiance half]]
      - [[/say Dame Vesper: I was told to guard this until relieved. You look like a relief. Where is the next gate?]]
