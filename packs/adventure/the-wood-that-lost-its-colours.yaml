name: The Wood That Lost Its Colours
chapter: 4
brings: [prism-wood, the-prism-wood]
pages:
  - name: Running the chapter
    text: |
      The egg that fell in the Prism Wood hatched a grub, and the grub has spun a @[prism-chrysalis]. It needs colour to build its wings, and the Choir has walled it in. The wood's creatures have bottled what colour is left, to keep it safe, so it is reaching further and further for more.

      The three jars are in rooms 3, 4 and 5, to be won in any order. Red warms and calms, green grows, and blue shows what is hidden. Let any other good idea with a jar work without a roll. Poured into the chrysalis, they finish its wings.

      - [[/if prism is spared]] [[/say The Prism Wood has rainbows in it again. One of them is flying.]]
      - [[/if prism is slain]] [[/say The Prism Wood has its colours back. It is very bright, and very quiet.]]
      - [[/if not prism]]
        - [[/if craters >= 1]] [[/set woodChoir kind]]
        - [[/if betrayed]] [[/set woodChoir open]]
        - [[/once]]
          - [[/picture prism]]
          - [[/say The barley goes first. Then the hedges, then a cow. By noon you are walking through a pencil drawing, and ahead of you stands the wood that it is all draining into.]]
          - [[/say A carter passes, going the other way, with two grey children asleep on the load. "They were ginger," he says. "If you're going in there, ask for it back."]]
        - [[/else]] [[/say The grey has taken another field since you were last here.]]
        - [[/quest @the-prism-chime]]
        - [[/if brine is spared]] [[/once]] [[/say A warm rain blows in from the sea, where something long is playing. It tries to make a rainbow, and manages seven stripes of grey.]]
        - [[/if brine is slain]] [[/once]] [[/say No rain has come from the coast since Saltney. The leaves are furred with dust.]]
        - [[/if mirror is spared]] [[/once]] [[/say Reflections are filing home through the glass trunks. The baker's lifts its hat to you.]]
        - [[/if mirror is slain]] [[/once]] [[/say Your reflections keep pace with you in the glass trunks. Each has a crack across it, and won't meet your eye.]]
      - [[/scene @the-prism-wood]]
  - name: 1. The Grey Eaves
    text: |
      - [[/if not prism]]
        - [[/once]]
          - [[/say The trees are glass, and every leaf is the colour of dishwater. So is the sky. So, when you look down, are you.]]
          - [[/say A thread as fine as a hair has fastened on your sleeve, and it is gently sucking. There are thousands more, and they all lead north, toward a wisp of smoke.]]
          - [[/say There is yapping to the west, and groaning to the east. The road goes on round the wood, for those who have thought better of it.]]
          - [[/say A splendid feather, gone grey, is pinned to the signpost with a note. "Not worth it. Ruined a hat. Have hidden my things until I can tell which are mine. J.C."]]
          - [[/choice Hunt for her things]]
            - [[/skill search]]
              - [[/pass]] [[/set woodCache]] [[/say One of the grey stones has a drawstring.]]
              - [[/fail]] [[/say You are looking for a grey bag in a grey wood. It would help if something stood out.]]
          - [[/choice Walk on]]
      - [[/if jarBlue and not woodCache]] [[/set woodCache]] [[/say You let out a little blue. The wood steps back a pace, and leaves a small bag standing by itself.]]
      - [[/if woodCache]] [[/treasure 25 GP, smelling salts]]
  - name: 2. The Hermit's Clearing
    text: |
      - [[/once]]
        - [[/say An old man is sitting beside a small fire with his eyes shut. Ivy has got as far as his knees.]]
        - [[/if not prism]]
          - [[/say Behind him, a gate of thorns as thick as barrels shuts off the north, and all the threads run through it. It has three empty sockets.]]
          - [[/enter @old-mossop]]
          - [[/say @old-mossop: You are making a great deal of noise, for grey people.]]
          - [[/say @old-mossop: It wants three colours, and it will go on drinking until it gets them or somebody kills it. Either would be restful.]]
      - [[/go #The fire]]

      ## The fire

      - [[/choice Talk to the hermit]] [[/say @old-mossop]] [[/go #The fire]]
      - [[/choice Rest, and drink his only pot of tea]] [[/once]]
        - [[/say It is made of bark, and tastes of having your feet up.]] [[/heal all]] [[/go #The fire]]
      - [[/choice Go up to the thorn gate]] [[/if not woodGate]] [[/go #The gate]]
      - [[/choice Walk on]]

      ## The gate

      - [[/choice Set the three jars in the sockets]] [[/if woodJars >= 3]]
        - [[/say The thorns blush, bud and draw politely aside. They hand the jars back as you pass.]]
      - [[/choice Try the green on it]] [[/if jarGreen and woodJars < 3]] [[/once]]
        - [[/say The thorns grow a foot thicker.]] [[/say @old-mossop: What did you think would happen?]] [[/go #The gate]]
      - [[/choice Hack a way through]]
        - [[/skill force]]
          - [[/pass]] [[/say The last stem parts. There is a hole, with a thin, high sound coming out of it.]]
          - [[/fail]] [[/say The gate hits back.]] [[/damage 1d4]] [[/go #The fire]]
      - [[/choice Have the warrior prune it]] [[/if party has warrior]]
        - [[/say It is the first foe in months to stand still. It takes forty strokes.]] [[/time 2 turns]]
      - [[/choice Leave it for now]] [[/go #The fire]]
      - [[/set woodGate]] [[/door Thorn Gate open]]
      - [[/if woodJars < 3]] [[/say @old-mossop: Without all three colours, you have only the one thing to offer it. I see that you have had it sharpened.]]
  - name: Old Mossop
    text: |
      - [[/enter @old-mossop]]
      - [[/if prism is spared]] [[/say @old-mossop (glad): It went over at about teatime. I opened one eye. I don't regret it.]]
      - [[/if prism is slain]] [[/say @old-mossop (sad): I said that either would be restful. I am not often wrong, as I say so little.]]
      - [[/go #Questions]]

      ## Questions

      - [[/choice Where are the colours?]] [[/if woodJars < 3 and not prism]]
        - [[/if not jarRed]] [[/say @old-mossop: The foxes have the red, to the south-west. Red warms things, and calms them down.]]
        - [[/if not jarGreen]] [[/say @old-mossop: The pipers have the green, to the west. You will have noticed. Green makes things grow.]]
        - [[/if not jarBlue]] [[/say @old-mossop: The owl has the blue, to the east. Blue puts things far away, so that what is hidden stands out.]]
        - [[/say @old-mossop: They are only minding them. For it. They have forgotten that part.]] [[/go #Questions]]
      - [[/choice What is behind the gate?]] [[/if not prism]] [[/once]]
        - [[/say @old-mossop: A child. Some people in robes planted that hedge round it.]]
        - [[/say @old-mossop (sad): It isn't wicked. It is trying to grow wings in the dark, out of whatever it can get.]] [[/go #Questions]]
      - [[/choice Do you know any riddles?]] [[/if woodOwl and not jarBlue and not woodRiddle]]
        - [[/say @old-mossop: One. "What was I about to say?" I have been working on it since the spring before last.]]
        - [[/set woodRiddle]] [[/go #Questions]]
      - [[/choice May we borrow some fire?]] [[/if woodCoals < 3 and not prism]]
        - [[/say He nods at a clay pot. You put three coals in it, under some wet leaves.]] [[/set woodCoals 3]]
        - [[/say @old-mossop: It is mostly smoke. But smoke blacks glass, and those wings will be glass. Wait until they are spread.]] [[/go #Questions]]
      - [[/choice Will you teach us?]] [[/if not quest @sit-still done]] [[/go Sit still]]
      - [[/choice Tell us the lesson again]] [[/if quest @sit-still done and not prism]]
        - [[/say @old-mossop: Warm it, then feed it, then show it the sky. It works on most things.]] [[/go #Questions]]
      - [[/choice Leave him in peace]]
  - name: Sit still
    text: |
      Getting up for the friend is the right answer. Any other mistake can be tried again.

      - [[/quest @sit-still]]
      - [[/once]] [[/say @old-mossop: One of you, sit there. Don't get up for anything that doesn't matter. The rest of you, go and be elsewhere.]]
      - [[/else]] [[/say @old-mossop: Again, then. The ground is still there.]]

      > You sit. The fire ticks. After ten minutes an itch begins, just under the shoulder blade. It is the finest itch of your life.

      - [[/choice Scratch]] [[/say @old-mossop: Was it good? I often wonder.]] [[/go Old Mossop#Questions]]
      - [[/choice Sit still]] [[/say The itch waits, sulks, and goes off to try somebody else.]]

      > Half an hour. A gold coin drops out of the ivy, rolls past your foot, and begins to topple into a rabbit hole.

      - [[/choice Grab it]]
        - [[/say It is on a string.]] [[/say @old-mossop: I have had that coin for thirty years.]] [[/go Old Mossop#Questions]]
      - [[/choice Sit still]] [[/say It topples. The world goes on, one coin lighter.]]

      > The hour is nearly up. A sparrow is looking at your head with a view to landing. Then, from among the thorns, a voice that you know yells for help.

      - [[/choice Sit still]]
        - [[/say The yelling goes on for some time. The sparrow gives you a look, and leaves. Your friend limps back alone.]]
        - [[/say @old-mossop (sad): Perfect. You would make an excellent stone. I did say, anything that doesn't matter.]] [[/go Old Mossop#Questions]]
      - [[/choice Get up and run]]
        - [[/say Your friend is upside down in a briar. You are still picking out the thorns when the sparrow lands on you.]]
      - [[/say @old-mossop (glad): There. Sitting is only for finding out what is worth getting up for.]]
      - [[/quest @sit-still: done]]
      - [[/say @old-mossop: Give a thing what it needs and it stops taking. That is the whole of my wisdom. It took forty years.]]
      - [[/if not prism]] [[/say @old-mossop: And in the right order. Warm it, then feed it, then show it the sky.]]
  - name: 3. The Foxes' Larder
    text: |
      - [[/if beaten @the-foxes-larder]] [[/go #The red]]
      - [[/once]]
        - [[/if not prism]] [[/say After so much grey it hurts to look.]]
        - [[/say Here is a heap of apples, ribbons and toadstools, red as a shout, with a jar on top. Foxes are rolling in it. Their tails drip.]]
        - [[/say One of them looks you over for anything brighter, and is disappointed.]]
      - [[/else]] [[/say The foxes are still rolling in the red.]]
      - [[/go #The heap]]

      ## The heap

      - [[/choice Trade them a lit torch]]
        - [[/pay 1 torch]]
          - [[/pass]] [[/say They have never seen a red that moves. They carry it off in procession, and forget the jar.]] [[/settle @the-foxes-larder]]{A fair swap}
      - [[/choice Let them look in the blue]] [[/if jarBlue]]
        - [[/say They look up, and up, and fall over backwards. They are still lying there, being small under the sky, when you take the jar.]] [[/settle @the-foxes-larder]]{Lost in the blue}
      - [[/choice Spill some green on an apple]] [[/if jarGreen]]
        - [[/say It is a tree before it stops rolling, with three hundred apples on it. The foxes go up it like a fire.]] [[/settle @the-foxes-larder]]{A better heap}
      - [[/choice Show them the red mage]] [[/if party has red mage]]
        - [[/say Even now, there is something about the hat. They know an authority when they see one, and lay the jar at its feet.]] [[/settle @the-foxes-larder]]{Outranked}
      - [[/choice Lift the jar while they roll]] [[/once]]
        - [[/skill stealth]]
          - [[/pass]] [[/say You leave a turnip in its place. It will be hours before they stop admiring it.]] [[/settle @the-foxes-larder]]{Outfoxed}
          - [[/fail]] [[/say An apple bursts underfoot. Every nose turns.]] [[/go #Teeth]]
      - [[/choice Chase them off]] [[/go #Teeth]]
      - [[/choice Leave them to it]] [[/end]]
      - [[/go #The red]]

      ## Teeth

      - [[/fight @the-foxes-larder]]
        - [[/won]] [[/go #The red]]

      ## The red

      - [[/if jarRed]] [[/end]]
      - [[/set jarRed]] [[/set woodJars +1]] [[/if woodJars >= 3]] [[/quest @the-prism-chime: 1]]

      > The jar is as warm as a cat. A little slops over, and runs away south through the wood, waking poppies. You feel that you could forgive almost anybody.

      > Under the heap is everything else that they have stolen. A path leads north, toward some dreadful music.

      - [[/treasure @foxes-hoard]]
  - name: 4. The Bandstand
    text: |
      - [[/if beaten @the-briar-band]] [[/go #The green]]
      - [[/once]]
        - [[/say A ring of briars stands round a stump. On it, some small thorny people are playing as many different tunes. They use a jar of green as a drum.]]
        - [[/enter @the-first-piper]]
        - [[/say @the-first-piper (glad): Critics! Good! Three rounds: loudest, saddest and fastest. Win two, and you keep the green. Lose, and you stay for the encore.]]
        - [[/quest @the-pipers-contest]]
      - [[/else]] [[/enter @the-first-piper]] [[/say @the-first-piper: They've come back! Nobody has ever come back!]]
      - [[/choice We accept]] [[/go The contest]]
      - [[/choice Just give us the jar]]
        - [[/say @the-first-piper (angry): Hecklers! Straight to the encore, lads!]] [[/go #The encore]]
      - [[/choice We need to practise]] [[/say @the-first-piper: We never do!]]

      ## The encore

      - [[/fight @the-briar-band]]
        - [[/choice Applaud wildly]] [[/once]]
          - [[/say They can't help it. They stop and bow.]] [[/stun Thorn Piper]]
        - [[/won]] [[/say @the-first-piper (glad): Percussion! Why did we never think of that?]] [[/go #The green]]

      ## The green

      - [[/if not jarGreen]]
        - [[/set jarGreen]] [[/set woodJars +1]] [[/if woodJars >= 3]] [[/quest @the-prism-chime: 1]]
        - [[/quest @the-pipers-contest: done]]
        - [[/say The jar is much heavier than it looks. Where it drips, the grass comes up so fast that it squeaks, from here to the hermit's fire.]]
        - [[/say @the-first-piper: It'll grow anything, that. Ladders. Bridges. Don't get it on your chin.]]
      - [[/else]] [[/say @the-first-piper]]
      - [[/if woodBright or woodWay]] [[/end]]
      - [[/if jarBlue]]
        - [[/say You let out a little blue. The briars to the north draw off into the distance, all but one, which turns out to be a door.]]
        - [[/set woodWay]] [[/door Bright Way open]]
      - [[/else]] [[/once]] [[/say A bee goes by, in yellow. It flies into the briars on the north side, and doesn't come out.]]
  - name: The contest
    text: |
      A player who really performs has earned the round: press **Skip** at the roll.

      - [[/set woodRounds 0]]
      - [[/say @the-first-piper: Round one! LOUDEST!]]

      > They blow. A pane falls out of a nearby tree.

      - [[/choice Bellow]]
        - [[/check con +2]]
          - [[/pass]] [[/set woodRounds +1]] [[/say The rest of the tree follows it. The round is yours.]]
          - [[/fail]] [[/say The pipers wait kindly for you to begin. The round is theirs.]]
      - [[/choice Take the lid right off the red]] [[/if jarRed]]
        - [[/set woodRounds +1]] [[/say Nobody has ever heard a colour so loud. The round is yours.]]
      - [[/choice Have the warrior play the shield]] [[/if party has warrior]]
        - [[/set woodRounds +1]] [[/say It has only the one note, but they hear it in Highglass. The round is yours.]]
      - [[/say @the-first-piper (sad): Round two. Saddest.]]

      > It is the same tune, but they take their hats off.

      - [[/choice Sing about home]]
        - [[/check cha +2]]
          - [[/pass]] [[/set woodRounds +1]] [[/say Sap runs down their faces. The round is yours.]]
          - [[/fail]] [[/say They find it hilarious, and ask for the words. The round is theirs.]]
      - [[/choice Hum across the mouth of the blue]] [[/if jarBlue]]
        - [[/set woodRounds +1]] [[/say It is the sound of everything being a long way off. One piper goes to write to his mother. The round is yours.]]
      - [[/choice Sing Flue and Tinder's lullaby]] [[/if singers is friends]]
        - [[/set woodRounds +1]] [[/say You sing it as they did in the Hollow Star, badly, for somebody who isn't there. Nobody speaks. The round is yours.]]
      - [[/say @the-first-piper: Roundthreefastest!]]

      > They have finished.

      - [[/choice Rattle the spoons]]
        - [[/check dex +2]]
          - [[/pass]] [[/set woodRounds +1]] [[/say The spoons begin to smoke. The round is yours.]]
          - [[/fail]] [[/say One spoon is never found. The round is theirs.]]
      - [[/choice Bow, and say that you've finished too]] [[/once]]
        - [[/check int]]
          - [[/pass]] [[/set woodRounds +1]] [[/say @the-first-piper (startled): I never even heard it! Your round!]]
          - [[/fail]] [[/say @the-first-piper: You rushed the middle. Our round!]]
      - [[/choice Have the thief play their own pipe]] [[/if party has thief]]
        - [[/set woodRounds +1]] [[/say It is borrowed, played and back in his mouth before he has breathed in. The round is yours.]]
      - [[/if woodRounds >= 2]]
        - [[/say @the-first-piper (glad): Beaten! So that's what the end of a tune sounds like!]]
        - [[/settle @the-briar-band]]{Outplayed} [[/go 4. The Bandstand#The green]]
      - [[/say @the-first-piper (glad): We win! Sit down, everybody. The encore has ninety verses, and nobody has ever heard the last.]]
      - [[/choice Sit through all ninety]]
        - [[/say Around verse sixty, something in your head gives way.]] [[/damage 1d3 psychic]]
        - [[/say @the-first-piper (startled): You're still here. We've run out. Lads, we've been outlasted!]]
        - [[/settle @the-briar-band]]{Outlasted} [[/go 4. The Bandstand#The green]]
      - [[/choice Throw a boot]] [[/go 4. The Bandstand#The encore]]
  - name: The First Piper
    text: |
      - [[/if not jarGreen]] [[/say @the-first-piper: Three rounds! Loudest, saddest and fastest! Winner keeps the green!]] [[/end]]
      - [[/if prism is spared]] [[/once]] [[/say @the-first-piper (glad): We're writing a piece about the wings! It's the same tune!]]
      - [[/if prism is slain]] [[/once]] [[/say @the-first-piper (sad): It kept that one note up for weeks. We used to tune to it.]]
      - [[/if not prism]] [[/once]] [[/say @the-first-piper: If you ever want anything drowned out, you've only to whistle!]]
  - name: 5. The Owl's Pool
    text: |
      - [[/once]]
        - [[/say A pool lies here like a piece of fallen sky. Around it stand a deer, a badger and a tinker, each in a block of amber, each looking surprised.]]
        - [[/say High in a dead tree, something golden is sitting on a jar. A spider is doing the dusting.]]
        - [[/say @amber-owl: I collect things that will keep. The blue will keep. You would keep, with a little work. Have you anything rarer?]]
        - [[/set woodOwl]]
      - [[/else]] [[/if not beaten @the-collector]] [[/say The owl's head turns to follow you, and goes on turning.]]
      - [[/if beaten @the-collector]] [[/go #The blue]]
      - [[/go #The owl]]

      ## The owl

      - [[/choice Make up a riddle for it]] [[/once]]
        - [[/check int]]
          - [[/pass]] [[/say @amber-owl: I have not got that one. It doesn't even work. How very rare.]] [[/settle @the-collector]]{A new riddle}
          - [[/fail]] [[/say @amber-owl: A candle. I have it in four sizes. They spoil once they are answered. Try the hermit, who never finishes anything.]] [[/go #The owl]]
      - [[/choice Ask it "What was I about to say?"]] [[/if woodRiddle]]
        - [[/say The owl opens its beak, and shuts it again.]] [[/say @amber-owl: Oh, that will keep for ever. Take the jar. I need the room.]] [[/settle @the-collector]]{A riddle that keeps}
      - [[/choice Open the red under its tree]] [[/if jarRed]]
        - [[/say A summer afternoon drifts up through the branches. The owl sags, the spider curls up, and the jar drops into your hands.]] [[/settle @the-collector]]{Sound asleep}
      - [[/choice Grow a ladder up behind it]] [[/if jarGreen]]
        - [[/say The ivy even puts in a handrail. You leave the owl sitting on a marrow.]] [[/settle @the-collector]]{The back stairs}
      - [[/choice Rush the tree]]
        - [[/say The spider has strung the whole shore.]] [[/trap dex prone]]
        - [[/fight @the-collector]]
          - [[/choice Open the red at the owl]] [[/if jarRed]] [[/once]] [[/say It yawns hugely.]] [[/stun Amber Owl]]
      - [[/choice Keep moving, before you are collected]] [[/end]]
      - [[/go #The blue]]

      ## The blue

      - [[/if not jarBlue]]
        - [[/set jarBlue]] [[/set woodJars +1]] [[/if woodJars >= 3]] [[/quest @the-prism-chime: 1]]
        - [[/say There is a whole summer's sky in the jar. A little gets out, and the east of the wood has distances again. Whatever was hiding in them looks embarrassed.]]
        - [[/say The pool goes clear. Far down in it lies one more block of amber, with a crossbow inside. The light bends away from it.]]
      - [[/go #The shore]]

      ## The shore

      - [[/if woodTinker and woodDeep >= 2]] [[/end]]
      - [[/choice Thaw the tinker with the red]] [[/if jarRed and not woodTinker]] [[/go #The tinker]]
      - [[/choice Thaw the tinker with a torch]] [[/if not jarRed and not woodTinker]]
        - [[/pay 1 torch]]
          - [[/pass]] [[/go #The tinker]]
      - [[/choice Dive for the crossbow]] [[/if not woodDeep and not jarGreen]] [[/once]]
        - [[/say It is as deep as the sky is high. You come up with a lily seed, from just under the block. If only it would grow.]] [[/go #The shore]]
      - [[/choice Tip some green into the pool]] [[/if jarGreen and not woodDeep]]
        - [[/set woodDeep 1]] [[/say A lily the size of a cartwheel comes up from the bottom, carrying the block like a waiter.]] [[/go #The shore]]
      - [[/choice Chip the crossbow out]] [[/if woodDeep = 1 and not jarRed]] [[/once]]
        - [[/say This amber is old, and as cold as midnight. Steel skids off it, and flames lean away. It wants a whole summer's warmth.]] [[/go #The shore]]
      - [[/choice Warm the crossbow's amber with the red]] [[/if woodDeep = 1 and jarRed]]
        - [[/set woodDeep 2]] [[/say It runs off like honey. The owl's label says "One eclipse, with handle. Do not point at the sun."]]
        - [[/treasure eclipse arbalest]] [[/go #The shore]]
      - [[/choice Walk on]]

      ## The tinker

      - [[/set woodTinker]] [[/enter @tolly-solder]]
      - [[/say @tolly-solder (startled): ...and I said, that's never an owl. Oh. Is it still spring?]]
      - [[/say He thaws the deer and the badger himself, and then pays you all that he has.]] [[/treasure 30 GP, tinderbox, mana potion]]
      - [[/say @tolly-solder]] [[/exit @tolly-solder]] [[/go #The shore]]
  - name: Tolly Solder
    text: |
      - [[/if prism]] [[/say @tolly-solder (glad): Look at that. Copper's copper-coloured. I can put my prices up.]]
      - [[/else]] [[/say @tolly-solder: You hear a lot, in amber. Those diggers up north say the thing's wings are burning-glasses. No use at all, once they're smoked.]]
  - name: 6. The Bear's Hollow
    text: |
      - [[/if beaten @the-bears-hollow]] [[/end]]
      - [[/once]]
        - [[/say A bear with a back full of crystals lies beside the path, with its paws over its ears. One of the crystals has a chisel stuck in it.]]
        - [[/if not beaten @the-cantors-dig]] [[/say From far to the north comes a steady chink, chink, chink. At every chink the chisel rings, and the bear groans.]]
      - [[/else]] [[/say The bear still has its headache.]]
      - [[/choice Open the red, and draw the chisel]] [[/if jarRed]]
        - [[/say The bear goes slack in the warmth. It never feels a thing.]]
      - [[/choice Grow it some clover first]] [[/if jarGreen]]
        - [[/say Clover brings bees, and bees bring honey. With its head in a hollow log, the bear would not notice if you took a leg.]]
      - [[/choice Let the white mage see to it]] [[/if party has white mage]]
        - [[/say "This may sting," says the white mage, afterwards.]]
      - [[/choice Draw the chisel, very gently]]
        - [[/check wis]]
          - [[/pass]] [[/say You wait until the bear breathes out, and the chisel slides out like a milk tooth.]]
          - [[/fail]] [[/say That was the wrong crystal.]] [[/go #The bear]]
      - [[/choice Attack while it is down]] [[/go #The bear]]
      - [[/choice Tiptoe past]] [[/end]]
      - [[/go #The chisel]]

      ## The bear

      - [[/fight @the-bears-hollow]]
        - [[/choice Grab for the chisel]]
          - [[/check str]]
            - [[/pass]] [[/set woodChisel]] [[/settle]]{Out it comes}
        - [[/won]] [[/if woodChisel]] [[/go #The chisel]]

      > The chisel is stamped with a cracked egg. The bear had not started any of this.

      ## The chisel

      - [[/if not beaten @the-bears-hollow]] [[/settle @the-bears-hollow]]{A grateful bear}
      - [[/say The bear stands up and shakes itself, and some of it comes off.]] [[/treasure 2 raw meteor crystals]]
      - [[/if not beaten @the-cantors-dig]] [[/set woodBear]] [[/say It sniffs the chisel carefully. Then it sets off north, to return it.]]
      - [[/else]] [[/say It turns round twice, and goes to sleep for the first time in weeks.]]
  - name: 7. The Last Bright Place
    text: |
      - [[/once]]
        - [[/set woodBright]] [[/door Bright Way open]] [[/picture forest]]
        - [[/say No thread has found this glade. The grass is green, the water is blue, and your hands are the colour of hands.]]
        - [[/say In a hollow stump, a stone is shining so hard that you can see its light through the wood. There is a stag in it.]]
        - [[/if not prism]]
          - [[/say Aurevane: I have kept this much. It isn't a great deal. If you mean to give the rest back, I should like to come and see that.]]
          - [[/say Aurevane: If you would feed the child, do it as a morning does. Red first, then the green of things, and the blue last of all.]]
        - [[/else]] [[/say Aurevane: I kept this much, in case. It seems that I can put it down now. May I come with you?]]
        - [[/treasure @sunlit-stump]]
      - [[/go #The glade]]

      ## The glade

      - [[/if woodRested and (woodVine or not jarGreen)]] [[/end]]
      - [[/choice Use up the last of his sunshine]] [[/if not woodRested]]
        - [[/set woodRested]] [[/say You lie in the grass, and nothing drinks you.]] [[/heal all]] [[/go #The glade]]
      - [[/choice Grow a bridge over the east brook]] [[/if jarGreen and not woodVine]]
        - [[/set woodVine]] [[/say Two willows lean over and shake hands. The path runs on behind the oak, to where the Choir has been digging.]] [[/go #The glade]]
      - [[/choice Walk on]]
  - name: 8. The Cantor's Dig
    text: |
      The pay chest, [[/show @choirs-pay-chest]], is locked and trapped. The players try it from the map, or [[/treasure @choirs-pay-chest]] opens it.

      - [[/if beaten @the-cantors-dig]] [[/go #The book]]
      - [[/if woodBear]]
        - [[/say There has been a camp here, and then there has been a bear. A tall woman in grey is up a tree. A chisel has been left at the foot of it, quite neatly.]]
        - [[/enter @cantor-soot]] [[/say @cantor-soot (startled): Has it gone? Then so have we. Take whatever you like.]]
        - [[/settle @the-cantors-dig]]{The bear called} [[/go #The book]]
      - [[/once]]
        - [[/if not prism]] [[/say Grey people in grey robes are hard to see, but you can hear the chisels.]]
        - [[/say The Choir's diggers have cut a tunnel through the thorns to the west, and put a door on it.]]
        - [[/enter @cantor-soot]] [[/say @cantor-soot]]
      - [[/else]] [[/enter @cantor-soot]] [[/say @cantor-soot: Still here. Still cold.]]
      - [[/go #The cantor]]

      ## The cantor

      - [[/choice Tell her that the owl is dealt with]] [[/if jarBlue]]
        - [[/say @cantor-soot (glad): It had two of my diggers for bookends. Down tools, everybody. We are going home.]] [[/settle @the-cantors-dig]]{Gone home}
      - [[/choice Let her warm her hands at the red]] [[/if jarRed]]
        - [[/say @cantor-soot (sad): Oh. We had a kitchen that colour. What am I doing out here, digging holes for children to cry down?]] [[/settle @the-cantors-dig]]{Thawed}
      - [[/choice Drip some green on their tools]] [[/if jarGreen]]
        - [[/say Every handle takes root and comes into leaf. The diggers look at the little orchard, and go to get their coats.]] [[/settle @the-cantors-dig]]{Nothing to dig with}
      - [[/choice Quote Mister Clinker on tunnels]] [[/if clinker is friend]]
        - [[/say You point out the lack of props, the state of the roof and the absence of a mat. Nobody will go back in.]] [[/settle @the-cantors-dig]]{Condemned}
      - [[/choice Describe the last cantor's hat]] [[/once]]
        - [[/check cha]]
          - [[/pass]] [[/say @cantor-soot (startled): Only the hat? They told us that he had been promoted.]] [[/settle @the-cantors-dig]]{Frightened off}
          - [[/fail]] [[/say @cantor-soot: Yes. I am wearing it.]] [[/go #The cantor]]
      - [[/choice Close the dig by force]] [[/fight @the-cantors-dig]]
      - [[/choice Leave them to it]] [[/end]]
      - [[/go #The book]]

      ## The book

      - [[/once]]
        - [[/exit @cantor-soot]]
        - [[/say The cantor's daybook is lying on a crate, with the key of the tunnel for a bookmark.]] [[/door Cantor's Tunnel open]]
        - [[/say The daybook: Day 9. Hedge finished. It gets no colour now but what it can steal. It cries all day, but I am told that this is not the right note.]]
        - [[/say The daybook: Day 20. If it hatches, it will spread its wings to the sun and burn us all. FIRE, while they are spread. The smoke blinds the glass.]]
        - [[/if not prism]] [[/say You take three coals from their brazier, in a pot.]] [[/set woodCoals 3]]
      - [[/if woodVine]] [[/end]]
      - [[/once]] [[/say A second path runs off behind the oak, and ends at a deep brook. There is something yellow on the other side.]]
      - [[/if jarGreen]]
        - [[/choice Grow a bridge over the brook]] [[/set woodVine]] [[/say Two willows lean over and shake hands.]]
        - [[/choice Walk on]]
  - name: Cantor Soot
    text: |
      - [[/if beaten @the-cantors-dig]] [[/say @cantor-soot: I am going to keep bees. They hum, and nobody writes it down.]] [[/end]]
      - [[/if prism]] [[/say @cantor-soot (sad): It's over, isn't it? Nobody has told us to stop. Nobody ever tells us anything.]] [[/end]]
      - [[/if woodChoir is open]]
        - [[/say @cantor-soot: You've had his letter, then. Yes, the listener is in there already, and yes, he is waiting for you. I only did the hole.]]
      - [[/if woodChoir is kind]]
        - [[/say @cantor-soot: The heroes? I am to give you this, and leave the tunnel unlocked. Don't ask me why. Last month I was to drop rocks on you.]]
        - [[/say It is a potion, with a label. "For the last stretch. You are doing so well."]] [[/treasure healing potion]] [[/door Cantor's Tunnel unlock]]
      - [[/if not woodChoir]] [[/say @cantor-soot: We are studying birdsong. I dig the hole, and somebody else sits in it. That is all that I have been told.]]
      - [[/say @cantor-soot (sad): I have not been warm since the spring, and I can't get home for that owl.]]
  - name: The pay chest
    text: |
      - [[/if beaten @the-cantors-dig]] [[/end]]
      - [[/say @cantor-soot (angry): That is eleven weeks' wages!]]
      - [[/fight @the-cantors-dig]]
        - [[/won]] [[/go 8. The Cantor's Dig#The book]]
  - name: 9. The Oldest Oak
    text: |
      Before a fight, the jars must be poured red, green, blue. Mossop and Aurevane both know that. In a fight any order will do. When the chrysalis breaks, the @[prism-imago] comes out, and any fire while it spreads its wings spoils its Rose Window.

      - [[/if prism is spared]] [[/say The empty case turns on its bough, and throws colours over the grass.]] [[/end]]
      - [[/if prism]] [[/say The grass under the oak is full of broken windows.]] [[/end]]
      - [[/if beaten @the-oldest-oak]] [[/go Wings]]
      - [[/enter @prism-chrysalis]]
      - [[/once]]
        - [[/say Every thread in the wood ends here, at a jewel as tall as a house, hanging from a bough. Colours crawl about inside it, never enough to fill it.]]
        - [[/say It is making a thin, high sound, and has been for weeks.]]
        - [[/if pyre is spared]] [[/say You have heard that sound before, in the Hollow Star. It stopped when you brought the child what it needed.]]
        - [[/if pyre is slain]] [[/say You have heard that sound before, in the Hollow Star. You remember how quiet it was afterwards.]]
        - [[/if woodChoir is open]] [[/say A man in grey is sitting on a camp stool, with a tuning fork and a clean page. "Whenever you're ready," he says. "Either way suits us."]]
      - [[/else]] [[/say The thin, high sound has not stopped.]]
      - [[/if woodWoke]]
        - [[/say It remembers you, and its threads are up.]]
        - [[/choice Go in again]] [[/go #The fight]]
        - [[/choice Back away]] [[/exit]] [[/end]]
      - [[/if woodJars < 3]] [[/say There are three hollows in it, each about the size of a jar. You haven't enough to fill them.]]
      - [[/else]] [[/say Its eye has seen the jars. It holds very still. It can take only one at a time. What would a cold, hungry thing want first?]]
      - [[/go #The jars]]

      ## The jars

      - [[/choice Pour the red]] [[/if woodJars >= 3 and not pouredRed]]
        - [[/set pouredRed]] [[/set woodPoured +1]] [[/say It stops shivering. You had thought that was the wind.]] [[/go #The jars]]
      - [[/choice Pour the green]] [[/if woodJars >= 3 and not pouredGreen]]
        - [[/if not pouredRed]] [[/say It is too cold to grow. It chokes, spits the green back into the jar, and panics.]] [[/go #The fight]]
        - [[/set pouredGreen]] [[/set woodPoured +1]] [[/say Something inside unrolls, rib by rib, like a fern. It begins to kick.]] [[/go #The jars]]
      - [[/choice Pour the blue]] [[/if woodJars >= 3]]
        - [[/if not pouredGreen]] [[/say It sees the whole sky, and has nothing to fly with. It spits the blue back, and screams.]] [[/go #The fight]]
        - [[/say The last hollow is right at the top, among the thrashing threads.]]
        - [[/check dex +2]]
          - [[/pass]] [[/set pouredBlue]] [[/set woodPoured +1]] [[/settle @the-oldest-oak]]{Wings} [[/go Wings]]
          - [[/fail]] [[/say A thread flicks you off the bough. Nothing is spilt, but now it is frightened.]] [[/go #The fight]]
      - [[/choice Break it]] [[/go #The fight]]
      - [[/choice Back away, for now]] [[/exit]]

      ## The fight

      - [[/set woodWoke]]
      - [[/if woodJars >= 3]] [[/say It is past caring about the order now. The jars will still finish its wings, if you can get near enough.]]
      - [[/fight @the-oldest-oak]]
        - [[/round 1]] [[/if woodJars >= 3]] [[/pips woodPoured 3]]{Colours}
        - [[/round 1]] [[/if woodCoals]] [[/pips woodCoals 3]]{Coals}
        - [[/choice Pour the red]] [[/if woodJars >= 3 and not pouredRed]] [[/check dex +2]]
          - [[/pass]] [[/set pouredRed]] [[/set woodPoured +1]] [[/say The red goes in, and it stops shivering.]] [[/if woodPoured >= 3]] [[/settle]]{Wings}
        - [[/choice Pour the green]] [[/if woodJars >= 3 and not pouredGreen]] [[/check dex +2]]
          - [[/pass]] [[/set pouredGreen]] [[/set woodPoured +1]] [[/say The green goes in, and runs along every vein.]] [[/if woodPoured >= 3]] [[/settle]]{Wings}
        - [[/choice Pour the blue]] [[/if woodJars >= 3 and not pouredBlue]] [[/check dex +2]]
          - [[/pass]] [[/set pouredBlue]] [[/set woodPoured +1]] [[/say The blue goes in, and it looks up.]] [[/if woodPoured >= 3]] [[/settle]]{Wings}
        - [[/choice Throw a smoking coal]] [[/if woodCoals > 0]] [[/set woodCoals -1]] [[/damage 1d4 fire to foes]]
        - [[/choice Throw a lit torch]] [[/if woodCoals < 1]] [[/pay 1 torch]]
          - [[/pass]] [[/damage 1d3 fire to foes]]
        - [[/won]] [[/go Wings]]
  - name: Wings
    text: |
      - [[/if prism]] [[/end]]
      - [[/if woodPoured >= 3]] [[/set prism spared]] [[/set spared +1]]
      - [[/else]] [[/set prism slain]]
      - [[/set craters +1]] [[/if not first]] [[/set first prism]]
      - [[/set woodGate]] [[/door Thorn Gate open]] [[/door Cantor's Tunnel open]] [[/exit]] [[/picture prism]]
      - [[/if prism is spared]]
        - [[/enter @prism-imago]]
        - [[/say Wings open over the wood, and the sun comes through them. Colour falls like rain. It runs down the trees, across the grass and up your legs, and it doesn't stop at the edge of the forest.]]
        - [[/say It sings one high note, for joy, and goes up. It has left a little in the bottom of each jar, as a well-brought-up child does.]]
        - [[/exit @prism-imago]]
      - [[/else]]
        - [[/say It comes down like a cathedral, on one high note. The colour bursts out of it and runs down the trees, across the grass and up your legs.]]
        - [[/say It is all there, every shade. Nothing flies away.]]
      - [[/say A sliver of shell has caught the note, and goes on ringing. Beside it lies a branch that has grown into a crozier, with the sunrise still in it.]]
      - [[/say The threads let go of everything that they couldn't drink.]] [[/treasure @things-in-the-threads]]
      - [[/quest @the-prism-chime: done]]
      - [[/if woodChoir is open]] [[/go #The listener]]
      - [[/if woodChoir is kind]] [[/say Someone in grey gets up from behind the oak, wrapping up something that hums. He gives you a little bow, as one does to a colleague, and is gone.]]
      - [[/else]] [[/say One patch of the wood has stayed grey. It gets up, puts something that hums into its sleeve, and slips away between the trees.]]
      - [[/go #The road]]

      ## The listener

      > The note is still in the air. The man on the camp stool strikes his fork, listens, and dips his pen. There is time to do one thing.

      - [[/choice Whistle for the pipers]] [[/if jarGreen]]
        - [[/set falseNote]] [[/say They come over the hedge, all playing. The listener goes white, and writes down something with five flats in it.]]
      - [[/choice Empty the last of the blue over him]] [[/if jarBlue]]
        - [[/set falseNote]] [[/say Suddenly he is a very long way off. The note reaches him late and flat, and he writes it down with great care.]]
      - [[/choice Have the thief swap his fork]] [[/if party has thief]]
        - [[/set falseNote]] [[/say He checks the note against a toasting fork, frowns, and corrects it.]]
      - [[/choice Sing a wrong note in his ear]]
        - [[/check cha +2]]
          - [[/pass]] [[/set falseNote]] [[/say It is very nearly right, which is the cruel part. Down it goes, in ink.]]
          - [[/fail]] [[/say "Thank you," he says, "but I had it the first time."]]
      - [[/choice Let him write]] [[/say "Most obliged," he says.]]
      - [[/say He blots the page, folds his stool and leaves by the tunnel.]] [[/go #The road]]

      ## The road

      > Somewhere down the road, two children are ginger.

      - [[/choice Stay in the wood a while]]
      - [[/choice Go on to Highglass]] [[/travel @highglass]]
      - [[/choice Go back to Emberwick]] [[/travel @emberwick]]
